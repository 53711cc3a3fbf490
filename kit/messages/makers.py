"""What is said about a game's controls, pictures, sounds, maps and models."""

from kit.assets.words import WORDS

FRENCH = {
    # Scripts
    "{name} is an Ursina script, and only a Game can be simulated, replayed, rewound or saved."
    " See “Coming from Ursina”, in {path}.": (
        "{name} est un script Ursina, et seul un Game peut être simulé, rejoué, rembobiné ou"
        " sauvegardé. Voir « Coming from Ursina », dans {path}."
    ),
    "input() would freeze the window: read keys in def input(key), or use an InputField": (
        "input() figerait la fenêtre : lisez les touches dans def input(key), ou prenez un"
        " InputField"
    ),
    "the script ends here, with nothing shown: its last line should be app.run()": (
        "le script finit ici sans rien montrer : sa dernière ligne devrait être app.run()"
    ),
    "3. F4 shows its sliders, and F5 starts it again.": (
        "3. F4 montre ses curseurs, et F5 le relance."
    ),
    # Controls
    "a key is a name in quotes, such as {code}, not {value}": (
        "une touche est un nom entre guillemets, comme {code}, et non {value}"
    ),
    "there is no key called {name}: {advice}": "aucune touche ne s’appelle {name} : {advice}",
    "Lanterne keeps {name} for {action}: choose another key": (
        "Lanterne garde {name} pour {action} : choisissez une autre touche"
    ),
    "an action is one word in small letters, such as move_left, not {name}": (
        "une action est un seul mot en minuscules, comme move_left, et non {name}"
    ),
    "there is no seat {number}: players is {count}": (
        "il n’y a pas de joueur {number} : players vaut {count}"
    ),
    "give it a key, as in {code}": "donnez-lui une touche, comme dans {code}",
    "players is a number from 1 to {most}, not {value}": (
        "players est un nombre de 1 à {most}, et non {value}"
    ),
    # Files
    "{name} is not beside the game, or in assets/: {advice}": (
        "{name} n’est ni à côté du jeu, ni dans assets/ : {advice}"
    ),
    "it was looked for in {path}": "il a été cherché dans {path}",
    "{name} is not of a kind that can be used here: {kinds}": (
        "{name} n’est pas d’un type utilisable ici : {kinds}"
    ),
    "{name} is not a file but a link: save it beside the game": (
        "{name} est un lien et non un fichier : enregistrez-le à côté du jeu"
    ),
    "{name} needs {other}, which is not there": "{name} a besoin de {other}, qui est introuvable",
    "{name} cannot be read: {cause}": "{name} est illisible : {cause}",
    "{name} cannot be shown: {cause}": "{name} ne peut pas être affiché : {cause}",
    "{name} is empty": "{name} est vide",
    "{name} is over the limit of {count} MB": "{name} dépasse la limite de {count} Mo",
    "{name} is over the limit of {count} minutes": "{name} dépasse la limite de {count} minutes",
    "{name} is over the limit of {count} pixels a side": (
        "{name} dépasse la limite de {count} pixels de côté"
    ),
    "{name} is not a whole PNG or JPEG picture": "{name} n’est pas une image PNG ou JPEG complète",
    "{name} is not a whole WAV, Ogg Vorbis or MP3 sound": (
        "{name} n’est pas un son WAV, Ogg Vorbis ou MP3 complet"
    ),
    # Pictures and models
    "a texture is the name of a picture, a Sheet or Art, not {value}": (
        "une texture est le nom d’une image, un Sheet ou un Art, et non {value}"
    ),
    "a frame is a width and a height like (16, 16), not {value}": (
        "une vignette a une largeur et une hauteur, comme (16, 16), et non {value}"
    ),
    "a frame of {size} does not fit in a picture of {whole}": (
        "une vignette de {size} ne tient pas dans une image de {whole}"
    ),
    "there is no frame {number}: the last is {last}": (
        "il n’y a pas de vignette {number} : la dernière est {last}"
    ),
    "an animation is a list of frames, as in {code}": (
        "une animation est une liste de vignettes, comme dans {code}"
    ),
    "{name} is not an animation of this picture: {advice}": (
        "{name} n’est pas une animation de cette image : {advice}"
    ),
    "{name} is not a clip of {file}: {advice}": "{name} n’est pas un clip de {file} : {advice}",
    "each row of this art must have the same number of frames": (
        "chaque ligne de ce dessin doit avoir le même nombre de vignettes"
    ),
    "the rows of a sprite must all be as long as each other": (
        "les lignes d’un dessin doivent avoir la même longueur"
    ),
    "{name} is not flat: give a texture, or set canvas_size = None": (
        "{name} n’est pas plat : donnez une texture, ou écrivez canvas_size = None"
    ),
    "an Actor with a parent is part of its looks: make it in build": (
        "un Actor qui a un parent fait partie de son apparence : créez-le dans build"
    ),
    "{name} is not a way to align: {advice}": "{name} n’est pas un alignement : {advice}",
    # Maps, bodies and the camera
    "{letter} is not in the legend: it is at line {line}, column {column}": (
        "{letter} n’est pas dans la légende : voir ligne {line}, colonne {column}"
    ),
    "{letter} is not in the legend": "{letter} n’est pas dans la légende",
    "{text} is not one letter, as each key of a legend must be": (
        "{text} n’est pas une seule lettre, comme doit l’être chaque clé d’une légende"
    ),
    "a legend looks like {code}, not {value}": "une légende ressemble à {code}, et non à {value}",
    "tile is the side of a cell, such as 32, not {value}": (
        "tile est le côté d’une case, comme 32, et non {value}"
    ),
    "this map has {size} cells, and the limit is {most}": (
        "cette carte a {size} cases, et la limite est de {most}"
    ),
    "{name} has {size} cells, and the limit is {most}": (
        "{name} a {size} cases, et la limite est de {most}"
    ),
    "a 3D map has at most {most} cells": "une carte en 3D a au plus {most} cases",
    "a 3D game takes a map of letters, and not one from Tiled": (
        "un jeu en 3D prend une carte de lettres, et non une carte Tiled"
    ),
    "{name} is {kind}, and only orthogonal maps can be used": (
        "{name} est de type {kind}, et seules les cartes orthogonales sont utilisables"
    ),
    "{name} is not a whole file of Tiled's: save it again in Tiled": (
        "{name} n’est pas un fichier Tiled complet : réenregistrez-le dans Tiled"
    ),
    "in a Tiled map, the legend gives a class of Actor, not {value}": (
        "dans une carte Tiled, la légende donne une classe d’Actor, et non {value}"
    ),
    "only a map of letters can be changed: in Tiled, make it an object": (
        "seule une carte de lettres se modifie : dans Tiled, faites-en un objet"
    ),
    "follow takes actors, as in follow(self.hero), not {value}": (
        "follow prend des acteurs, comme dans follow(self.hero), et non {value}"
    ),
    "a speed must be a number, not {value}": "une vitesse doit être un nombre, et non {value}",
    # Ursina's own entities
    "a flat game draws only its canvas: give this parent=self, or parent=camera.ui": (
        "un jeu plat ne dessine que sa toile : ajoutez parent=self, ou parent=camera.ui"
    ),
    "a click on this cannot be replayed: make an Actor, and ask {code}": (
        "un clic ici ne peut pas être rejoué : créez un Actor, et testez {code}"
    ),
    "Audio is silent here: write {one}, and {other}": (
        "Audio est muet ici : écrivez {one}, et {other}"
    ),
    "this cannot be replayed: move an Actor in step, and call {code}": (
        "ceci ne peut pas être rejoué : déplacez un Actor dans step, et appelez {code}"
    ),
    "Ursina has no model of this name: for a file, give an Actor {code}": (
        "Ursina n’a aucun modèle de ce nom : pour un fichier, donnez à un Actor {code}"
    ),
} | {WORDS["en"][name]: WORDS["fr"][name] for name in WORDS["en"] if name.startswith("bad_")}
