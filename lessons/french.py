"""The French of the goals and the advice of lessons 1 to 8."""

FRENCH = {
    # Lesson 1
    "A new game carries on from the last one's count. It is in a global, or on a class: make it"
    " a field of `LightState`.": (
        "Une partie neuve reprend le compte de la précédente. Il est dans une globale, ou sur une"
        " classe : faites-en un champ de `LightState`."
    ),
    "`{name}` is not a field yet: a field has its kind. Write `{name}: float = 0`.": (
        "`{name}` n’est pas encore un champ : un champ a son type. Écrivez `{name}: float = 0`."
    ),
    "After 2 s it is no smaller. Count in `Light.step`, and use that in `Light.glow`.": (
        "Après 2 s, elle n’a pas diminué. Comptez dans `Light.step`, et servez-vous-en dans "
        "`Light.glow`."
    ),
    (
        "After {seconds} s it is {radius:.0f} px, not {wanted}. `step` runs 60 times a "
        "second: one tick lasts TICK seconds."
    ): (
        "Après {seconds} s, elle fait {radius:.0f} px, et non {wanted}. `step` passe 60 fois "
        "par seconde : un pas dure TICK secondes."
    ),
    "After 25 s it is {radius:.0f} px. `max(a, b)` gives the larger of two numbers.": (
        "Après 25 s, elle fait {radius:.0f} px. `max(a, b)` donne le plus grand des deux."
    ),
    "A new room starts with a faded light. Count in the light's state, which is new too.": (
        "Une nouvelle salle commence avec une lumière usée. Comptez dans l’état de la "
        "lumière, qui repart de zéro."
    ),
    "The pulse has faded too. Change `glow`, and leave `radius` as it was.": (
        "L’onde a faibli aussi. Changez `glow`, et laissez `radius` comme avant."
    ),
    "The light fades.": "La lumière faiblit.",
    "It loses 5 px a second.": "Elle perd 5 px par seconde.",
    "It stops at 40 px.": "Elle s’arrête à 40 px.",
    "It is part of the light's state.": "Cela fait partie de son état.",
    "A pulse still lights the room.": "Une onde éclaire toujours tout.",
    # Lesson 2
    (
        "With {key} and Shift, it moved by ({x:.0f}, {y:.0f}), not {arrow}. Ask "
        '`game.pressed("sprint")` in `Player.wanted_move`.'
    ): (
        "Avec « {key} » et Maj, elle a bougé de ({x:.0f}, {y:.0f}), et non {arrow}. Testez "
        '`game.pressed("sprint")` dans `Player.wanted_move`.'
    ),
    (
        "Held for 4 ticks, it went {length:.0f} px. `held` is true on every tick, and "
        "`pressed` only on the first."
    ): (
        "Touche tenue 4 pas, elle a fait {length:.0f} px. `held` est vrai à chaque pas, "
        "`pressed` seulement au premier."
    ),
    (
        "On a diagonal, it went {length:.0f} px. Divide the direction by its own length, and "
        "then multiply it by 60."
    ): (
        "En diagonale, elle a fait {length:.0f} px. Divisez la direction par sa longueur, "
        "puis multipliez-la par 60."
    ),
    (
        "With a stick at half tilt, it went {length:.0f} px. Divide the direction by its own "
        "length, and then multiply it by 60."
    ): (
        "Stick à moitié penché, elle a fait {length:.0f} px. Divisez la direction par sa "
        "longueur, puis multipliez-la par 60."
    ),
    "It moved. Leap only if the direction's length is not 0.": (
        "Elle a bougé. Ne bondissez que si la direction n’est pas de longueur 0."
    ),
    "It went through. Return the leap as a move, and `after_move` will stop it.": (
        "Elle l’a traversé. Renvoyez le bond comme un déplacement : `after_move` l’arrêtera."
    ),
    "Shift makes the spark leap 60 px.": "Maj fait bondir l’étincelle de 60 px.",
    "One press makes one leap.": "Un appui ne fait qu’un bond.",
    "It is as long in any direction.": "Il est aussi long dans toute direction.",
    "With no direction, it stays.": "Sans direction, elle ne bouge pas.",
    "A wall stops it.": "Un mur l’arrête.",
    # Lesson 3
    "The other lily did not move. In `Hand.step`, after `move_to`, look at each of them.": (
        "L’autre nénuphar n’a pas bougé. Dans `Hand.step`, après `move_to`, passez-les tous "
        "en revue."
    ),
    "The lily in hand was pushed too. Leave it out: a lily always overlaps itself.": (
        "Le nénuphar tenu a été poussé aussi. Sautez-le : un nénuphar se chevauche toujours "
        "lui-même."
    ),
    (
        "With radii of 15 and 8, their middles end {apart:.0f} px apart. Two circles touch "
        "when that is the sum of both radii."
    ): (
        "Avec des rayons de 15 et 8, leurs centres finissent à {apart:.0f} px. Deux cercles "
        "se touchent quand cette distance est la somme des deux rayons."
    ),
    "It moved with 2 px of water between them. Compare the distance, not x and y apart.": (
        "Il a bougé avec 2 px d’eau entre eux. Comparez la distance, pas x et y séparément."
    ),
    "Pushed on a slant, it went another way. Follow the arrow between their middles.": (
        "Poussé en biais, il est parti ailleurs. Suivez la flèche d’un centre à l’autre."
    ),
    "They stayed on each other. An arrow of length 0 points nowhere: choose a way for it.": (
        "Ils sont restés l’un sur l’autre. Une flèche de longueur 0 ne va nulle part : "
        "choisissez-lui une direction."
    ),
    "It was pushed onto the bank. Move it with its `move_to`, which knows the shore.": (
        "Il a été poussé sur la berge. Déplacez-le avec `move_to`, qui connaît la rive."
    ),
    "The lily in hand pushes another.": "Le nénuphar tenu en pousse un autre.",
    "They end up just touching.": "Ils finissent bord à bord.",
    "Nothing moves before they touch.": "Rien ne bouge avant le contact.",
    "It goes straight away from the push.": "Il part dans l’axe de la poussée.",
    "It works with one right on the other.": "Cela marche centre sur centre.",
    "It stays on the water.": "Il reste sur l’eau.",
    # Lesson 4
    'He never strikes, or never leaves "impact". Each mode needs its way out.': (
        'Il ne frappe jamais, ou ne quitte jamais "impact". Chaque mode doit avoir une sortie.'
    ),
    'After "impact" he goes to "{mode}". Look at the last `case` of `Polyphemus.step`.': (
        'Après "impact", il passe à "{mode}". Voyez le dernier `case` de `Polyphemus.step`.'
    ),
    'After a plain slam he goes to "{mode}". `self.state.is_charged` tells them apart.': (
        'Après un coup simple, il passe à "{mode}". `self.state.is_charged` les distingue.'
    ),
    'Nothing leads from "dizzy" to "chasing". See how "recovering" ends.': (
        'Rien ne mène de "dizzy" à "chasing". Regardez comment finit "recovering".'
    ),
    "It lasts {seconds:.2f} s. `ticks_left` finds how long in `self.lengths`.": (
        "Cela dure {seconds:.2f} s. `ticks_left` lit la durée dans `self.lengths`."
    ),
    "He walks while he is dizzy. That mode should do nothing but wait.": (
        "Il marche alors qu’il est étourdi. Ce mode ne doit rien faire d’autre qu’attendre."
    ),
    'A charged slam leaves him "dizzy".': 'Un coup chargé le laisse "dizzy".',
    "A plain slam does not.": "Un coup simple, non.",
    "Then he chases again.": "Ensuite, il reprend la poursuite.",
    "He stands dizzy for 2 s.": "Il reste étourdi 2 s, sans bouger.",
    # Lesson 5
    "The class `Luciole`, in game.py, has no method `way_to_lantern(self)`.": (
        "La classe `Luciole`, dans game.py, n’a pas de méthode `way_to_lantern(self)`."
    ),
    (
        "It returned {way!r:.50}, which is not a list of (column, row). `shortest_path` gives"
        " None when it finds no goal: is it looking for cells, or for pixels?"
    ): (
        "Elle a renvoyé {way!r:.50}, et non une liste de (colonne, ligne). `shortest_path` "
        "donne None s’il ne trouve aucun but : cherche-t-il des cases, ou des pixels ?"
    ),
    (
        "It must go from the firefly to a lantern, one side of a cell at a time. `cell_of` "
        "turns a place into a cell, which has four neighbours."
    ): (
        "Il doit aller de la luciole à une lanterne, d’une case à sa voisine. `cell_of` donne"
        " la case d’une position, qui a quatre voisines."
    ),
    "It goes through the rock at {rock}. Keep only the cells in `self.cave.tiles`.": (
        "Il traverse la roche en {rock}. Ne gardez que les cases de `self.cave.tiles`."
    ),
    (
        "It takes {steps} steps where {least} would do. The nearest lantern as the crow flies"
        " may be behind rock: make every lantern a goal of one search."
    ): (
        "Il fait {steps} pas là où {least} suffisent. La lanterne la plus proche à vol "
        "d’oiseau peut être derrière la roche : prenez-les toutes pour but à la fois."
    ),
    "It leads to a lantern that is lit already. Look at `lantern.is_lit`.": (
        "Il mène à une lanterne déjà allumée. Regardez `lantern.is_lit`."
    ),
    "It returned {way!r:.50}. `something or []` gives [] when something is None.": (
        "Elle a renvoyé {way!r:.50}. `valeur or []` donne [] quand valeur est None."
    ),
    "The way leads to a lantern.": "Le chemin mène à une lanterne.",
    "It goes round the rock.": "Il contourne la roche.",
    "No lantern has a shorter one.": "Aucune lanterne n’en a de plus court.",
    "It skips those that are lit.": "Il ignore celles qui sont allumées.",
    "When all are lit, it is [].": "Quand tout est allumé, il vaut [].",
    # Lesson 6
    (
        "With `shuffle_moves` at 1, most tiles are still home. Mix the whole list, with "
        "`self.rng.shuffle(board)`."
    ): (
        "Avec `shuffle_moves` à 1, presque toutes les tuiles restent à leur place. Mélangez "
        "toute la liste, avec `self.rng.shuffle(board)`."
    ),
    (
        "{count} boards out of {all} can never be solved. `sliding_puzzle.solve` raises "
        "ValueError on those: deal again."
    ): (
        "{count} plateaux sur {all} sont impossibles. `sliding_puzzle.solve` lève alors "
        "ValueError : distribuez à nouveau."
    ),
    "Only `self.rng` follows the game's seed. With other dice, a replay would go wrong.": (
        "Seul `self.rng` suit la graine du jeu. Avec un autre hasard, un rejeu serait faux."
    ),
    "A 2×2 board came out solved already. For that one, `solve` gives no moves.": (
        "Un plateau 2×2 est sorti déjà résolu. Pour celui-là, `solve` ne donne aucun coup."
    ),
    "The tiles are dealt at random.": "Les tuiles sont distribuées au hasard.",
    "Every board can be solved.": "Chaque plateau peut être résolu.",
    "One seed gives one board.": "Une graine donne toujours le même.",
    "None is solved already.": "Aucun n’est déjà résolu.",
    # Lesson 7
    "The drop's recipe makes no sound. Does it end with `return`?": (
        "La recette de la goutte ne donne aucun son. Finit-elle par `return` ?"
    ),
    "It lasts {seconds:.2f} s. In sounds.py, that is the second argument of `tone`.": (
        "Elle dure {seconds:.2f} s. Dans sounds.py, c’est le deuxième argument de `tone`."
    ),
    (
        "It goes from about {start} to {end}. `tone` starts on its first argument, and ends "
        "on `glide_to`."
    ): (
        "Elle va d’environ {start} à {end}. `tone` part de son premier argument, et finit sur"
        " `glide_to`."
    ),
    "Its last third is still {percent:.0f}% as strong as its first: that must be under 50%."
    " Give `envelope` a `decay` of 0.2 s or less.": (
        "Son dernier tiers vaut encore {percent:.0f} % du premier : il faut moins de 50 %. Donnez"
        " à `envelope` un `decay` de 0,2 s ou moins."
    ),
    'It is a pure sine. `tone` also knows the shapes "triangle", "square" and "saw".': (
        'C’est une sinusoïde pure. `tone` connaît aussi "triangle", "square" et "saw".'
    ),
    "Its peak is {peak:.2f}. Multiply the whole sound by a number.": (
        "Sa crête vaut {peak:.2f}. Multipliez tout le son par un nombre."
    ),
    "The drop lasts 0.3 s.": "La goutte dure 0,3 s.",
    "It falls from A5 to A4.": "Elle descend de A5 à A4.",
    "It dies away.": "Elle s’éteint peu à peu.",
    "It has harmonics.": "Elle a des harmoniques.",
    "Its peak is between 0.05 and 0.2.": "Sa crête est entre 0,05 et 0,2.",
    # Lesson 8
    (
        "It wins {count} of {seeds}. Compare a few values with `sim --set`, and then write "
        "the best one in tuning.py: the check reads only the file."
    ): (
        "Il en gagne {count} sur {seeds}. Comparez quelques valeurs avec `sim --set`, puis "
        "écrivez la meilleure dans tuning.py : la vérification ne lit que le fichier."
    ),
    "It wins {count} of {seeds}. Try halfway back to a value that was too easy.": (
        "Il en gagne {count} sur {seeds}. Essayez à mi-chemin entre cette valeur et une autre"
        " qui était trop facile."
    ),
    "One lasts {seconds:.1f} s. Watch it, and see why: {watch}": (
        "L’un d’eux dure {seconds:.1f} s. Regardez-le pour comprendre : {watch}"
    ),
    "The pilot wins at most 12 of 20.": "Le pilote gagne au plus 12 fois sur 20.",
    "It wins at least 8.": "Il gagne au moins 8 fois.",
    "Each flight lasts 10 to 90 s.": "Chaque vol dure de 10 à 90 s.",
}
