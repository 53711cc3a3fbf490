"""What the films say."""

from kit.words import named_in_english

FRENCH = {
    "A*": "A*",
    "tried": "essayée",
    "waiting": "en attente",
    "no room": "pas la place",
    "There is no way.": "Il n’y a pas de chemin.",
    "Cell {tried}: the one with the least of way behind plus guess ahead.": (
        "Case {tried} : celle où le chemin fait plus le reste estimé est le plus court."
    ),
    "There! It tried {tried} of the {all} free cells.": (
        "Arrivé ! Il a essayé {tried} des {all} cases libres."
    ),
    "Click a cell to move the goal.": "Cliquez sur une case pour déplacer le but.",
    "Click a cell to set out from there.": "Cliquez sur une case pour partir de là.",
    "Distance map": "Carte de distances",
    "the edge": "le front",
    "near": "près",
    "far": "loin",
    "The goal is 0 steps from itself.": "Le but est à 0 pas de lui-même.",
    "Each free cell beside the edge gets the next number: {steps}.": (
        "Chaque case libre qui touche le front reçoit le nombre suivant : {steps}."
    ),
    "From anywhere, step to a smaller number: that is a shortest way.": (
        "D’où que l’on parte, aller vers un nombre plus petit donne un plus court chemin."
    ),
    "Cave automaton": "Automate de la grotte",
    "rock": "roche",
    "floor": "sol",
    "new rock": "devient roche",
    "new floor": "devient sol",
    "Static: the dice say which tiles are rock.": "Du bruit : le hasard place la roche.",
    "Generation {n}: each tile follows most of its 3×3 block. Changed: {changed}.": (
        "Génération {n} : chaque tuile suit la majorité de son bloc 3×3. Changements : {changed}."
    ),
    "Only the largest room is kept. Filled in: {changed}.": (
        "Seule la plus grande salle est gardée. Tuiles comblées : {changed}."
    ),
    "The cave. Every tile of its floor can be reached from every other.": (
        "La grotte. De chaque tuile du sol, on peut rejoindre toutes les autres."
    ),
    "Search": "Recherche",
    "on the path": "sur le chemin",
    "left": "à visiter",
    "why it gives up": "ce qui fait renoncer",
    "All is well so far: go on to a free cell.": "Jusqu’ici tout va bien : on avance d’une case.",
    "A solution, at try {tries}.": "Une solution, à l’essai {tries}.",
    "Nothing is left to try: this path cannot be finished.": (
        "Plus rien à essayer : ce chemin ne peut pas être terminé."
    ),
    "These cells are cut off from the path: back up.": (
        "Ces cases sont coupées du chemin : on revient en arrière."
    ),
    "A path has only one end, and these are all dead ends: back up.": (
        "Un chemin n’a qu’une fin, et voici plusieurs culs-de-sac : on revient en arrière."
    ),
    "On a chessboard, this dead end has the wrong colour to be last: back up.": (
        "Sur un damier, ce cul-de-sac n’a pas la couleur de la dernière case : on revient."
    ),
    "Back by {back}, to the last choice that has another way.": (
        "Recul de {back}, jusqu’au dernier choix qui offre une autre voie."
    ),
}
WORDS = named_in_english(FRENCH)
