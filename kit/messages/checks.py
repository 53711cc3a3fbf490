"""What is said about a mistake in a game."""

FRENCH = {
    "{name} of {kind} is too large to save: a save holds {size} MB at most": (
        "{name} de {kind} est trop gros : une sauvegarde contient {size} Mo au plus"
    ),
    "a set has no fixed order, so a replay could go another way: put sorted(…) round it": (
        "un ensemble n’a pas d’ordre fixe, et la partie rejouée pourrait changer : entourez-le de"
        " sorted(…)"
    ),
    "{name} is a {kind}, which cannot be put back: make it in set_up": (
        "{name} est un objet {kind}, qu’on ne peut pas remettre en l’état : créez-le dans set_up"
    ),
    "set_up runs again for an edit or a saved game, so it must write no file: do that in step": (
        "set_up est relancé par une modification ou une sauvegarde, et ne doit donc écrire aucun"
        " fichier : faites-le dans step"
    ),
    "the rules read {name}, so build, draw and react must not change it: do that in step": (
        "les règles lisent {name}, que build, draw et react ne doivent donc pas changer :"
        " faites-le dans step"
    ),
    "after {cause}, {name} of {kind} is not what it would have been": (
        "après {cause}, {name} de {kind} n’est plus ce qu’il aurait été"
    ),
    "after {advice}, the level starts again: {cause}": (
        "après {advice}, le niveau recommence : {cause}"
    ),
    "a second go": "une deuxième partie",
    "the game": "le jeu",
    "a rewind": "un retour en arrière",
    "a save": "une sauvegarde",
    "an edit": "une modification",
    "a {kind} cannot be copied, and playing the level again gives another {name} of {cause}": (
        "un objet {kind} ne peut pas être copié, et rejouer le niveau change {name} ({cause})"
    ),
    "a {kind} cannot be carried over": "un objet {kind} ne peut pas être repris",
    "a grid that play has changed has another size now": (
        "une grille que la partie a changée n’a plus la même taille"
    ),
    "the class {name} is gone": "la classe {name} a disparu",
    "the method {name} is gone": "la méthode {name} a disparu",
    "the member {name} is gone": "le membre {name} a disparu",
    "the function {name} has changed too much": "la fonction {name} a trop changé",
    "report should end with a line like return {code}": (
        "report devrait finir par une ligne comme return {code}"
    ),
    "result should end with a line like return Result(self.score)": (
        "result devrait finir par une ligne comme return Result(self.score)"
    ),
    "to be tuned, {name} needs its kind: {code}": (
        "pour être réglable, {name} doit avoir son type : {code}"
    ),
    "{name} has no words in {language}": "{name} n’a pas de texte en {language}",
    "{name} has {blank} here, but not in {language}": (
        "{name} contient {blank} ici, mais pas en {language}"
    ),
    "this game has no action called {name}: {advice}": (
        "ce jeu n’a pas d’action nommée {name} : {advice}"
    ),
    "the game has no attribute {name} to fill this blank: {advice}": (
        "le jeu n’a pas d’attribut {name} pour remplir ce blanc : {advice}"
    ),
    "no font has {letter}: bring one, with {code}": (
        "aucune police n’a {letter} : apportez-en une, avec {code}"
    ),
    "there is no font called {name} in {path}": "il n’y a pas de police nommée {name} dans {path}",
    "{name} cannot be read as a font": "{name} n’est pas une police lisible",
    "to call {name}, write {code}": "pour appeler {name}, écrivez {code}",
    "this line compares, and changes nothing: write = in place of ==": (
        "cette ligne compare, et ne change rien : écrivez = au lieu de =="
    ),
    "this line works out a number, and keeps it nowhere: did you mean += or -=?": (
        "cette ligne calcule un nombre et ne le garde pas : vouliez-vous dire += ou -= ?"
    ),
    "color.rgb takes numbers from 0 to 1: for 0 to 255, use color.rgb32": (
        "color.rgb prend des nombres de 0 à 1 : pour 0 à 255, utilisez color.rgb32"
    ),
    "{text} is not a colour, such as {examples} or color.red": (
        "{text} n’est pas une couleur, comme {examples} ou color.red"
    ),
    "a Point cannot be changed: write self.x += 2, or self.vx += 2": (
        "un Point ne se modifie pas : écrivez self.x += 2, ou self.vx += 2"
    ),
    "a Point cannot be changed: to move, write place += (2, 0)": (
        "un Point ne se modifie pas : pour bouger, écrivez place += (2, 0)"
    ),
    "a place is a Point: write {code}": "une position est un Point : écrivez {code}",
    "nothing calls {name}: did you mean {other}?": (
        "rien n’appelle {name} : vouliez-vous dire {other} ?"
    ),
    "nothing emits {name}: {advice}": "rien n’émet {name} : {advice}",
    "this {name} is not in the game: write {code}": (
        "ce {name} n’est pas dans le jeu : écrivez {code}"
    ),
    "no state has a field {name}: add it to the dataclass": (
        "aucun état n’a de champ {name} : ajoutez-le à la dataclass"
    ),
    "no state has a field {name}: write {code}": "aucun état n’a de champ {name} : écrivez {code}",
    "{name} is inside {other}: move it to the left": (
        "{name} est à l’intérieur de {other} : décalez-le vers la gauche"
    ),
    "{name} is outside its class: move it to the right": (
        "{name} est hors de sa classe : décalez-le vers la droite"
    ),
    "{name} is a variable of this function alone: did you mean {code}?": (
        "{name} n’est qu’une variable de cette fonction : vouliez-vous dire {code} ?"
    ),
    "rotation_z is in degrees, and this takes radians: use self.facing": (
        "rotation_z est en degrés, et ceci attend des radians : utilisez self.facing"
    ),
    "this line sets a number: to add or take away, write {code}": (
        "cette ligne fixe un nombre : pour ajouter ou retirer, écrivez {code}"
    ),
    "to take an actor out of the game, write game.remove(self)": (
        "pour retirer un acteur du jeu, écrivez game.remove(self)"
    ),
    "this is a list, and never equals a number: write {code}": (
        "ceci est une liste, jamais égale à un nombre : écrivez {code}"
    ),
    "a comma makes two numbers: for a decimal, write {code}": (
        "une virgule fait deux nombres : pour un décimal, écrivez {code}"
    ),
    "each pair in this list needs its own brackets, as in (400, 300)": (
        "chaque paire de cette liste veut ses parenthèses, comme dans (400, 300)"
    ),
    "nothing reads {name}: did you mean {other}?": (
        "rien ne lit {name} : vouliez-vous dire {other} ?"
    ),
    ("{code} gives another game each time: use the game's dice, as in game.rng.randint(1, 6)"): (
        "{code} donne chaque fois une autre partie : utilisez le hasard du jeu, comme "
        "game.rng.randint(1, 6)"
    ),
    "{code} freezes the whole window: use self.after(seconds, self.method)": (
        "{code} fige toute la fenêtre : utilisez self.after(secondes, self.methode)"
    ),
    "{code} is not the same in a replay: use {other}": (
        "{code} n’est pas le même dans un rejeu : utilisez {other}"
    ),
    "{code} cannot be replayed: use {one}, or {other}": (
        "{code} ne peut pas être rejoué : utilisez {one}, ou {other}"
    ),
    "{code} cannot be rewound: use game.remove, or self.after": (
        "{code} ne peut pas être rembobiné : utilisez game.remove, ou self.after"
    ),
    "input() would freeze the window: use {code} in step": (
        "input() figerait la fenêtre : utilisez {code} dans step"
    ),
    "{name} is a name that Lanterne uses: choose another": (
        "{name} est un nom dont Lanterne se sert : choisissez-en un autre"
    ),
    "self.{name} is only looks here, and is not rewound or saved: set it in draw": (
        "self.{name} n’est ici que de l’apparence, ni rembobinée ni enregistrée : changez-le dans"
        " draw"
    ),
    (
        "one seed gave two games: {name} of {kind} differs by tick {tick}. Sort a set before "
        "using its order, and change nothing in build, draw or react"
    ): (
        "une même graine a donné deux parties : {name} de {kind} diffère dès le pas {tick}. Triez"
        " un ensemble avant d’utiliser son ordre, et ne changez rien dans build, draw ou react"
    ),
    "this game ended the whole program": "ce jeu a arrêté tout le programme",
    "there is no sound called {name} in the bank": (
        "il n’y a pas de son nommé {name} dans la banque"
    ),
    "there is no sound called {name}: {advice}": "il n’y a pas de son nommé {name} : {advice}",
    "put @recipe above its def.": "mettez @recipe au-dessus de son def.",
    "{name} is not a mood: choose one of {moods}": (
        "{name} n’est pas une ambiance : choisissez parmi {moods}"
    ),
    "{name} is not a chord: write it like C, Am or F#m": (
        "{name} n’est pas un accord : écrivez-le comme C, Am ou F#m"
    ),
    "{name} is not a note: write it like A4, F#5 or Bb3": (
        "{name} n’est pas une note : écrivez-la comme A4, F#5 ou Bb3"
    ),
    "there is no shape called {name}: {advice}": (
        "il n’y a pas de forme d’onde nommée {name} : {advice}"
    ),
    "there is no model called {name}: {advice}": "il n’y a pas de modèle nommé {name} : {advice}",
    "there is no control called {name}: {advice}": (
        "il n’y a pas de commande nommée {name} : {advice}"
    ),
    "there is no prop called {name}: {advice}": "il n’y a pas de décor nommé {name} : {advice}",
    "a size is a number, or a width and a height like (40, 20), not {text}": (
        "une taille est un nombre, ou une largeur et une hauteur comme (40, 20), pas {text}"
    ),
    "{name} must be a number, not {text}": "{name} doit être un nombre, pas {text}",
    "a score must be a number, not {text}": "un score doit être un nombre, pas {text}",
    "{name} must be between {low} and {high}, not {text}": (
        "{name} doit être entre {low} et {high}, pas {text}"
    ),
    "{name} must be a whole number, not {text}": "{name} doit être un nombre entier, pas {text}",
    "{name} must be true or false, not {text}": "{name} doit valoir true ou false, pas {text}",
    "cone is in radians: for degrees, write {code}": (
        "cone est en radians : pour des degrés, écrivez {code}"
    ),
    "write a wall like Rect(x, y, width, height), not {text}": (
        "écrivez un mur ainsi : Rect(x, y, largeur, hauteur), et non {text}"
    ),
    "a ground of {width} by {height} is too large": (
        "un terrain de {width} sur {height} est trop grand"
    ),
    "this board cannot be solved": "ce plateau ne peut pas être résolu",
    "a target is one actor, or a place such as (100, 200), not {text}": (
        "une cible est un seul acteur, ou une position comme (100, 200), pas {text}"
    ),
    "touching takes a class of Actor, as in touching(Coin), not {text}": (
        "touching prend une classe d’Actor, comme dans touching(Coin), pas {text}"
    ),
    "all takes a class, as in all(Coin), not {text}": (
        "all prend une classe, comme dans all(Coin), pas {text}"
    ),
    "{name} is a class: make one with {code}": (
        "{name} est une classe : créez un objet avec {code}"
    ),
    "only an Actor or a GameEntity can be added: write {code}": (
        "seul un Actor ou une GameEntity peut être ajouté : écrivez {code}"
    ),
    "remove takes one actor, not {text}": "remove prend un seul acteur, pas {text}",
    "a game has at most {most} entities at once: remove some": (
        "un jeu a au plus {most} entités à la fois : retirez-en"
    ),
    "only a number with a plain name can be remembered: {name}": (
        "seul un nombre au nom simple peut être retenu : {name}"
    ),
    "a pilot yields Actions, such as {code}, not {text}": (
        "un pilote produit des Actions, comme {code}, pas {text}"
    ),
    "the number of seconds comes first, not {text}": (
        "le nombre de secondes vient en premier, pas {text}"
    ),
    "give a method of the game or of an entity, with no brackets: self.explode": (
        "donnez une méthode du jeu ou d’une entité, sans parenthèses : self.explode"
    ),
    "{name} is over the limit of {most} MB": "{name} dépasse la limite de {most} Mo",
    "{name} should look like {code}": "{name} devrait ressembler à {code}",
    "{name} needs a number here, not {text}": "{name} demande ici un nombre, pas {text}",
    "{name} needs {count} values in brackets here, not {text}": (
        "{name} demande ici {count} valeurs entre parenthèses, pas {text}"
    ),
    "{name} has {count} items, and the limit is {most}": (
        "{name} a {count} éléments, et la limite est de {most}"
    ),
    "{name} needs a list, not {text}": "{name} demande une liste, pas {text}",
    "the rows of a sprite must all be as long as each other": (
        "les lignes d’un sprite doivent toutes avoir la même longueur"
    ),
    "this sprite has no colour for {letter}": "ce sprite n’a pas de couleur pour {letter}",
    "a figure has at most {most} parts, not {count}": (
        "une figure a au plus {most} pièces, pas {count}"
    ),
    "there is no level {level} any more": "il n’y a plus de niveau {level}",
    "{name} cannot be made again from its old arguments": (
        "{name} ne peut pas être recréé avec ses anciens arguments"
    ),
    "{name} of {owner} was {cause} and is now {advice}": (
        "{name} de {owner} était {cause}, et c’est maintenant {advice}"
    ),
    "{name} of the game was {cause} and is now {advice}": (
        "{name} du jeu était {cause}, et c’est maintenant {advice}"
    ),
    "a number": "un nombre",
    "a list": "une liste",
    "text": "du texte",
    "a dictionary": "un dictionnaire",
    "the new field {name} has no default": "le nouveau champ {name} n’a pas de valeur par défaut",
    "the board is of another size": "le plateau a changé de taille",
    "it must not be below {name}": "il ne doit pas être sous {name}",
    "there are only {count} cells": "il n’y a que {count} cases",
    "the rocks leave only {room} of {count} cells": (
        "les rochers ne laissent que {room} cases sur {count}"
    ),
    "no cave so large has at most {count} solutions": (
        "aucune grotte aussi grande n’a au plus {count} solutions"
    ),
    "a cave needs at least {count} tiles each way": (
        "il faut à une grotte au moins {count} cases de côté"
    ),
    "that leaves no floor to fly in {size} tiles": "il ne reste pas où voler dans {size} cases",
    "level {level}: {cause}": "niveau {level} : {cause}",
    "{name} is {value}: {cause}.": "{name} vaut {value} : {cause}.",
    "a biome cannot have {name}": "un biome ne peut pas avoir {name}",
    "each of {name} needs {count} numbers in round brackets, not {text}": (
        "chaque élément de {name} demande {count} nombres entre parenthèses, pas {text}"
    ),
    "the coast needs 3 points or more, all within {reach}": (
        "la côte demande au moins 3 points, tous à {reach} au plus"
    ),
    "the start is in the sea, or inside something": (
        "le départ est dans la mer, ou dans quelque chose"
    ),
    "this is in the sea": "ceci est dans la mer",
    "the provisions cannot be reached": "les provisions sont hors d’atteinte",
    "the boarding zone cannot be reached": "la zone d’embarquement est hors d’atteinte",
    "the giant has no way wide enough from his bed to the jetty": (
        "le géant n’a pas de passage assez large de sa couche à la jetée"
    ),
    "the crystal needs {count} fragments": "le cristal demande {count} fragments",
    "the start is off the canvas": "le départ est hors du cadre",
    "a wall needs a width and a height above 0": (
        "un mur doit avoir une largeur et une hauteur supérieures à 0"
    ),
    "a route needs at least two points": "une ronde demande au moins deux points",
    "a route needs at least one point": "une ronde demande au moins un point",
    "this route leaves the room": "cette ronde sort de la salle",
    "this patrol sees the start at once": "cette patrouille voit le départ tout de suite",
    "the start is inside a wall": "le départ est dans un mur",
    "the crystal cannot be reached": "le cristal est hors d’atteinte",
    "this fragment cannot be reached": "ce fragment est hors d’atteinte",
    "the mission needs an objective": "la mission demande un objectif",
    "the start is inside something, or outside the yard": (
        "le départ est dans quelque chose, ou hors de la cour"
    ),
    "the ammunition cannot be reached": "les munitions sont hors d’atteinte",
    "a prop needs a width, a depth and a height above 0": (
        "un décor doit avoir une largeur, une profondeur et une hauteur supérieures à 0"
    ),
    "words.py needs a sentence called {name}": "words.py doit avoir une phrase nommée {name}",
    "this objective cannot be reached": "cet objectif est hors d’atteinte",
    "a stop of this route is inside something, or shut in": (
        "un arrêt de cette ronde est dans quelque chose, ou enfermé"
    ),
}
