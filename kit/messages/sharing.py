"""What is said about exporting, GIFs and marking."""

FRENCH = {
    "make a program that needs no Python": "fabriquer un programme qui se passe de Python",
    "mark a whole class's answers to a lesson": (
        "corriger les réponses de toute une classe à une leçon"
    ),
    "(default: the whole of Lanterne)": "(par défaut : tout Lanterne)",
    "(default: this system)": "(par défaut : ce système)",
    "(default: the working folder)": "(par défaut : le dossier courant)",
    "write the last ten seconds as a GIF on exit": (
        "écrire les dix dernières secondes en GIF à la sortie"
    ),
    "a zip to give to a friend": "un zip à donner à un ami",
    "the lesson's letter or number": "la lettre ou le numéro de la leçon",
    "it holds a folder, a file or a zip for each pupil": (
        "il contient un dossier, un fichier ou un zip par élève"
    ),
    "write the table for a spreadsheet too": "écrire aussi le tableau pour un tableur",
    "copy this game, or platformer, shooter, pong, jumper_3d, script or lesson_a": (
        "copier ce jeu, ou platformer, shooter, pong, jumper_3d, script ou lesson_a"
    ),
    "this program is one game: `{command}` needs Lanterne itself.": (
        "ce programme n’est qu’un jeu : `{command}` demande Lanterne lui-même."
    ),
    "{name} could be any of {ids}. Type one of those exactly.": (
        "{name} peut désigner {ids}. Tapez exactement l’un de ces noms."
    ),
    "nothing has been played yet, so there is no GIF.": (
        "rien n’a encore été joué : il n’y a pas de GIF."
    ),
    "exporting needs uv, which is not installed with Lanterne: run `pip install uv`, or install"
    ' Lanterne as "lanterne[export]".': (
        "l’export demande uv, qui n’est pas installé avec Lanterne : lancez `pip install uv`, ou"
        ' installez "lanterne[export]".'
    ),
    "the packages for {system} could not be fetched. Is there a network? uv says: {reason}": (
        "les paquets pour {system} n’ont pas pu être obtenus. Y a-t-il du réseau ? uv dit :"
        " {reason}"
    ),
    "Downloading {name} ({size})": "Téléchargement de {name} ({size})",
    "Fetching the engine for {system}. This is done only once.": (
        "Récupération du moteur pour {system}. Cela ne se fait qu’une fois."
    ),
    "Compiling Python's library": "Compilation de la bibliothèque de Python",
    "Checking {name}": "Vérification de {name}",
    "Playing it from its own files": "Essai du jeu, avec ses seuls fichiers",
    "nothing was exported, as the program fails with only its own files: {cause}": (
        "rien n’a été exporté, car le programme échoue avec ses seuls fichiers : {cause}"
    ),
    "it never finished": "il ne finissait pas",
    "it ended with status {status}": "il s’est arrêté avec le code {status}",
    "the program needs {path}, which is missing: install Lanterne again.": (
        "le programme a besoin de {path}, qui manque : réinstallez Lanterne."
    ),
    "this program lacks {path}. Unzip the whole of it again.": (
        "il manque {path} à ce programme. Décompressez-le de nouveau, en entier."
    ),
    "Writing the zip": "Écriture du zip",
    "Wrote {path} ({size} MB)": "Écrit : {path} ({size} Mo)",
    "{name}.zip is there already, and is kept.": "{name}.zip existe déjà, et il est gardé.",
    "It carries {names}": "Il emporte {names}",
    "Left out, as its code does not name them: {names}": (
        "Laissés de côté, car son code ne les nomme pas : {names}"
    ),
    "Left out, as the game writes them: {names}": "Laissés de côté, car le jeu les écrit : {names}",
    "this workshop exports for {system} only, and with no other packages. For more, install"
    " Lanterne with Python.": (
        "cet atelier n’exporte que pour {system}, et sans autres paquets. Pour aller plus loin,"
        " installez Lanterne avec Python."
    ),
    "{path} is not a picture that can be read, so it cannot be the icon.": (
        "{path} n’est pas une image lisible, et ne peut pas servir d’icône."
    ),
    "an exported program cannot have {name}": "un programme exporté ne peut pas avoir {name}",
    "the program will not have {name}, unless a requirements.txt beside the game lists {package}": (
        "le programme n’aura pas {name}, sauf si un requirements.txt à côté du jeu cite {package}"
    ),
    "{place}: {line} cannot be exported: write only a package's name and version, as in"
    " noise==1.2": (
        "{place} : {line} ne s’exporte pas : n’écrivez que le nom d’un paquet et sa version, comme"
        " noise==1.2"
    ),
    "the files of {name} are over the limit of {size} MB.": (
        "les fichiers de {name} dépassent la limite de {size} Mo."
    ),
    "{name} uses {path}, from outside its folder. Copy it there.": (
        "{name} utilise {path}, qui est hors de son dossier. Copiez-le dedans."
    ),
    "{name} uses {path}, which is hidden. Give it another name.": (
        "{name} utilise {path}, qui est caché. Donnez-lui un autre nom."
    ),
    "an exported script cannot play {name}. It can play .ogg and .wav.": (
        "un script exporté ne peut pas lire {name}. Il lit les .ogg et les .wav."
    ),
    "{folder} holds over {count} files. Give the game its own folder.": (
        "{folder} contient plus de {count} fichiers. Donnez au jeu son propre dossier."
    ),
}
