"""What the commands say."""

FRENCH = {
    "of all that is said": "de tout ce qui est dit",
    "draw without a display": "dessine sans écran",
    "print JSON: one report a line, or one array or object": (
        "écrit du JSON : un rapport par ligne, ou un tableau, ou un objet"
    ),
    "one more folder of games": "un dossier de jeux en plus",
    "where to": "où les écrire",
    "Lanterne: a pack of small games. With no command, it opens the hub.": (
        "Lanterne : un recueil de petits jeux. Sans commande, il ouvre l’accueil."
    ),
    "its id, as `list` prints it, or its path": (
        "son identifiant, tel que `list` l’écrit, ou son chemin"
    ),
    "the same seed gives the same game": "la même graine donne la même partie",
    "one of its modes, locked or not": "un de ses modes, verrouillé ou non",
    "easy, normal or hard, where a game has them": "easy, normal ou hard, si le jeu les propose",
    "start on this level, past the title": "commence à ce niveau, sans écran titre",
    "let a pilot play": "laisse jouer un pilote",
    "play an input file or a recording": "joue un fichier d’actions ou un enregistrement",
    "write what is played as an input file": "écrit ce qui est joué dans un fichier d’actions",
    "change a tuning value": "change un réglage",
    "of the window (default: 1280x720)": "de la fenêtre (par défaut : 1280x720)",
    "for 3D games (default: auto)": "des jeux en 3D (par défaut : auto)",
    "draw N frames, a tick each, and exit": "dessine N images, d’un pas chacune, puis quitte",
    "write a picture on exit": "écrit une image en quittant",
    "write a JSON report on exit": "écrit un rapport JSON en quittant",
    "N runs, on seeds counting up": "N parties, sur des graines qui se suivent",
    "stop after N ticks (60 to the second)": "s’arrête après N pas (60 par seconde)",
    "stop when the level is first won or lost": "s’arrête dès que le niveau est gagné ou perdu",
    "neither draw it nor play it twice": "sans le dessiner ni le jouer deux fois",
    "(default: all)": "(par défaut : tous)",
    "its title, from which the file's name is made": "son titre, dont est tiré le nom du fichier",
    "copy this game": "copie ce jeu",
    "start in three dimensions": "commence en trois dimensions",
    "(default: your scenes folder)": "(par défaut : votre dossier de scènes)",
    "the id of your own copy": "l’identifiant de votre copie",
    "(default: the hub, the crowd and every game)": "(par défaut : l’accueil, la foule, les jeux)",
    "fewer frames, rougher figures": "moins d’images, des chiffres moins précis",
    "measure scenes ten times as full": "mesure des scènes dix fois plus pleines",
    "name the games": "nomme les jeux",
    "open the level editor": "ouvrir l’éditeur de niveaux",
    "open one game": "ouvre un jeu",
    "run a game with no window, at full speed": (
        "fait tourner un jeu sans fenêtre, à pleine vitesse"
    ),
    "name the mistakes in scene files": "signale les erreurs des fichiers de scène",
    "make a game of your own": "crée un jeu à vous",
    "check your answer to a lesson": "vérifie votre réponse à une leçon",
    "measure the pack on this computer": "mesure Lanterne sur cet ordinateur",
    "say what this computer has and lacks": "dit ce que cet ordinateur a, et ce qui lui manque",
    "write the sound bank as WAV files": "écrit la banque de sons en fichiers WAV",
    "show this help message and exit": "affiche cette aide, puis quitte",
    "show program's version number and exit": "affiche la version, puis quitte",
    "positional arguments": "arguments",
    "commands": "commandes",
    "examples (in a checkout, type `python main.py` for `lanterne`):": (
        "exemples (dans les sources, tapez `python main.py` pour `lanterne`) :"
    ),
    "open the hub": "ouvre l’accueil",
    "go straight to a level": "va droit à un niveau",
    "watch the pilot play": "montre le pilote",
    "try another tuning": "essaie un autre réglage",
    "keep what you did": "garde ce que vous avez fait",
    "play it back with no window": "le rejoue sans fenêtre",
    "twenty games, on seeds 0 to 19": "vingt parties, graines 0 à 19",
    "compare three tunings": "compare trois réglages",
    "start a game of your own": "commence un jeu à vous",
    "copy a game, to change it": "copie un jeu, pour le modifier",
    "find the mistakes in scene files": "cherche les erreurs des fichiers de scène",
    "write every sound as a WAV file": "écrit chaque son en fichier WAV",
    "`lanterne COMMAND --help` lists a command's options.": (
        "`lanterne COMMAND --help` donne les options d’une commande."
    ),
    "{cause} (see --help).": "{cause} (voir --help).",
    "argument {name}: {cause}": "argument {name} : {cause}",
    "unrecognized arguments: {text}": "arguments inconnus : {text}",
    "the following arguments are required: {names}": "il manque : {names}",
    "expected one argument": "il faut une valeur",
    "ignored explicit argument {text}": "{text} est de trop",
    "invalid choice: {text} (choose from {names})": (
        "{text} ne convient pas (choisissez parmi {names})"
    ),
    "{text} is not a size like 1280x720, from 1x1 to {most}": (
        "{text} n’est pas une taille comme 1280x720, de 1x1 à {most}"
    ),
    "{text} is not a whole number": "{text} n’est pas un nombre entier",
    "{text} is not a whole number of at least {least}": (
        "{text} n’est pas un nombre entier d’au moins {least}"
    ),
    "there is no command {name}: {advice}": "il n’y a pas de commande {name} : {advice}",
    ("{name} is not installed: run `pip install -r requirements.txt`, or `lanterne doctor`."): (
        "{name} n’est pas installé : lancez `pip install -r requirements.txt`, ou `lanterne "
        "doctor`."
    ),
    "did you mean {name}?": "vouliez-vous dire {name} ?",
    "there are {count}, such as {names}.": "il y en a {count}, comme {names}.",
    "the choices are {names}.": "les choix sont {names}.",
    "there are none.": "il n’y en a pas.",
    "warning: {cause}": "attention : {cause}",
    "a measurement was interrupted.": "une mesure a été interrompue.",
    "an edit of {name} was never taken in.": (
        "une modification de {name} n’a jamais été prise en compte."
    ),
    "none of these games has CROWDS in a bench.py, so nothing can be scaled.": (
        "aucun de ces jeux n’a de CROWDS dans un bench.py : il n’y a rien à multiplier."
    ),
    "the yardstick's window was closed.": "la fenêtre de la scène étalon a été fermée.",
    "One frame at the busiest moment, in ms. Python is rules + drawing + sound.": (
        "Une image au moment le plus chargé, en ms. Python = règles + dessin + son."
    ),
    ("Start-up, rules with no window, ms from a save to its frame, and the use of one core."): (
        "Démarrage, règles sans fenêtre, ms d’un enregistrement à son image, et part d’un cœur."
    ),
    "A crowd, in ms. In a busy one, each actor asks what it touches, and 1% are replaced.": (
        "Une foule, en ms. Avec « busy », chacun demande ce qu’il touche, et 1 % sont remplacés."
    ),
    "With more of one thing. Times are ms of CPU, and memory is what the game adds.": (
        "Avec plus d’une chose. Les temps sont en ms de processeur ; la mémoire est ce que le jeu"
        " ajoute."
    ),
    "Lanterne {version} on {system}, {count} cores": (
        "Lanterne {version} sur {system}, {count} cœurs"
    ),
    "Drawn by {name}, at 1280x720, off screen": "Dessiné par {name}, en 1280x720, hors écran",
    "Drawn by {name}, at 1280x720, in a window": (
        "Dessiné par {name}, en 1280x720, dans une fenêtre"
    ),
    "The yardstick takes {ms} ms of CPU a frame": (
        "La scène étalon prend {ms} ms de processeur par image"
    ),
    "Peak memory after a visit to each game: {size} MB": (
        "Mémoire maximale après une visite de chaque jeu : {size} Mo"
    ),
    "Switching the looks of {name} takes {ms} ms": "Changer l’aspect de {name} prend {ms} ms",
    "Not measured: {name}: {cause}": "Non mesuré : {name} : {cause}",
    "scene": "scène",
    "median": "médiane",
    "99th": "99e",
    "rules": "règles",
    "drawing": "dessin",
    "sound": "son",
    "entities": "entités",
    "memory": "mémoire",
    "start": "démarrage",
    "ticks/s": "pas/s",
    "real time": "temps réel",
    "tuning": "réglage",
    "level": "niveau",
    "entity": "entité",
    "untouched": "au repos",
    "paused": "en pause",
    "times": "fois",
    "loading": "chargement",
    "frame": "image",
    "seed": "graine",
    "outcome": "issue",
    "ticks": "pas",
    "time": "durée",
    "runs": "parties",
    "won": "gagné",
    "lost": "perdu",
    "playing": "en cours",
    "win rate": "réussite",
    "fastest": "au mieux",
    "slowest": "au pire",
    "deviation": "écart type",
    "System": "Système",
    "Display": "Écran",
    "Renderer": "Rendu",
    "Keyboard": "Clavier",
    "Gamepads": "Manettes",
    "Sound": "Son",
    "Data folder": "Données",
    "{version}, in {path}": "{version}, dans {path}",
    "{version}, at {path}": "{version}, dans {path}",
    "Run `pip install -r requirements.txt`, or install Lanterne again.": (
        "Lancez `pip install -r requirements.txt`, ou réinstallez Lanterne."
    ),
    ("It needs {version}. Run `pip install -r requirements.txt`, or install Lanterne again."): (
        "Il faut la version {version}. Lancez `pip install -r requirements.txt`, ou réinstallez "
        "Lanterne."
    ),
    "Install your graphics driver, or Mesa (Debian, Ubuntu: libgl1 libgl1-mesa-dri).": (
        "Installez votre pilote graphique, ou Mesa (Debian, Ubuntu : libgl1 libgl1-mesa-dri)."
    ),
    "Install the driver from your graphics card's maker: Windows' own has no OpenGL 3.2.": (
        "Installez le pilote du fabricant de votre carte graphique : celui de Windows n’a pas "
        "OpenGL 3.2."
    ),
    "Run it in a desktop session: every Mac since 2011 has OpenGL 3.2.": (
        "Lancez-le depuis le bureau : tous les Mac depuis 2011 ont OpenGL 3.2."
    ),
    "Run it on a desktop. Over SSH or in a container, use `sim` or --offscreen.": (
        "Lancez-le depuis un bureau. Par SSH ou dans un conteneur, utilisez `sim` ou --offscreen."
    ),
    "This draws without the graphics card. It works; a driver would make it smoother.": (
        "Le dessin se fait sans la carte graphique. Cela marche ; un pilote le rendrait plus "
        "fluide."
    ),
    "The games will be silent. Plug in or switch on an output, and start them again.": (
        "Les jeux seront muets. Branchez ou allumez une sortie, puis relancez-les."
    ),
    "Nothing will be kept. Make room, or set LANTERNE_HOME to a folder of your own.": (
        "Rien ne sera gardé. Faites de la place, ou donnez à LANTERNE_HOME un dossier à vous."
    ),
    "The latest error is told in {path}": "La dernière erreur est décrite dans {path}",
    "the attempt crashed, with status {status}": "l’essai a planté, avec le code {status}",
    "a window can be opened": "une fenêtre peut être ouverte",
    "no window: {cause}": "pas de fenêtre : {cause}",
    "none: {cause}": "aucun : {cause}",
    "unknown without a window": "inconnu sans fenêtre",
    "none plugged in": "aucune n’est branchée",
    "no answer in {seconds} s": "pas de réponse en {seconds} s",
    "not installed": "non installé",
    "no output could be opened": "aucune sortie n’a pu être ouverte",
    "the system's default output": "la sortie par défaut du système",
    "its top row begins {letters}": "sa rangée du haut commence par {letters}",
    "{path} cannot be written: {cause}": "impossible d’écrire dans {path} : {cause}",
    "there is no display with OpenGL 3.2 here": "il n’y a pas ici d’écran avec OpenGL 3.2",
    "nothing can be drawn here, as OpenGL 3.2 is missing": (
        "rien ne peut être dessiné ici, faute d’OpenGL 3.2"
    ),
    "there is no display with OpenGL 3.2 here: use --offscreen to draw without, or sim.": (
        "il n’y a pas ici d’écran avec OpenGL 3.2 : utilisez --offscreen pour dessiner sans, ou "
        "sim."
    ),
    "nothing can be drawn here, as OpenGL 3.2 is missing: sim plays without drawing.": (
        "rien ne peut être dessiné ici, faute d’OpenGL 3.2 : sim joue sans dessiner."
    ),
    "Made “{title}”: {path}": "« {title} » est créé : {path}",
    "It is called {name}, because {cause}.": "Il s’appelle {name}, car {cause}.",
    "1. Play it:  {command}": "1. Jouez-y :  {command}",
    "2. While it runs, open {name} in an editor, change a number, and save.": (
        "2. Pendant qu’il tourne, ouvrez {name} dans un éditeur, changez un nombre, et enregistrez."
    ),
    "3. F3 shows its hidden workings, F4 its sliders, and F8 rewinds.": (
        "3. F3 montre ses rouages, F4 ses curseurs, et F8 remonte le temps."
    ),
    "4. Look for mistakes:  {command}": "4. Cherchez les erreurs :  {command}",
    "--from copies a game as it is, so it cannot go with --3d.": (
        "--from copie un jeu tel qu’il est : il ne va pas avec --3d."
    ),
    "the name {name} is taken, by {path}: choose another.": (
        "le nom {name} est pris, par {path} : choisissez-en un autre."
    ),
    "with that name, its sound {name} would replace another: choose another.": (
        "sous ce nom, son son {name} en remplacerait un autre : choisissez un autre nom."
    ),
    "{name} looks like a path: give only a name, and choose the folder with --into.": (
        "{name} ressemble à un chemin : ne donnez qu’un nom, et choisissez le dossier avec --into."
    ),
    "a name has at most {most} letters, and this one has {count}.": (
        "un nom a au plus {most} lettres, et celui-ci en a {count}."
    ),
    "{name} holds a character that cannot be shown.": (
        "{name} contient un caractère impossible à afficher."
    ),
    (
        "{name} needs a letter from A to Z, or a digit: you can change the title afterwards, in "
        "the file."
    ): (
        "{name} doit contenir une lettre de A à Z, ou un chiffre : vous pourrez changer le titre "
        "ensuite, dans le fichier."
    ),
    "a module's name cannot start with a digit": (
        "le nom d’un module ne peut pas commencer par un chiffre"
    ),
    "{name} is a word of Python's own": "{name} est un mot réservé de Python",
    "{name}.py would hide the module of that name": "{name}.py masquerait le module du même nom",
    "Windows allows no file called {name}": "Windows interdit les fichiers nommés {name}",
    "a screenshot is a .png, .jpg or .bmp file, not {name}.": (
        "une capture est un fichier .png, .jpg ou .bmp, pas {name}."
    ),
    "--set asks for more than {most} combinations.": "--set demande plus de {most} combinaisons.",
    "--record keeps one run, so it cannot be used with --runs or a list in --set.": (
        "--record garde une seule partie : il ne va ni avec --runs, ni avec une liste dans --set."
    ),
    "a process that was playing some of the runs was stopped.": (
        "un processus qui jouait certaines des parties a été arrêté."
    ),
    "Wrote {count} sounds to {path}": "{count} sons écrits dans {path}",
    "cannot write {path}: {cause}.": "impossible d’écrire {path} : {cause}.",
    "cannot read {path}: {cause}.": "impossible de lire {path} : {cause}.",
    "it is a folder": "c’est un dossier",
    "{path} is not a folder": "{path} n’est pas un dossier",
    "it is read-only": "il est en lecture seule",
    "{path} is larger than the limit of {limit}.": "{path} dépasse la limite de {limit}.",
    "{name} has more than {most} lines.": "{name} a plus de {most} lignes.",
    "{path} was recorded under other rules, and may play out differently.": (
        "{path} a été enregistré avec d’autres règles, et peut se dérouler autrement."
    ),
    "{path} holds {name}, which is no action of this game.": (
        "{path} contient {name}, qui n’est pas une action de ce jeu."
    ),
    "{path} may play out differently, as {cause}": (
        "{path} peut se dérouler autrement, car {cause}"
    ),
    "{path}, line {line}: {cause}": "{path}, ligne {line} : {cause}",
    "a header has nothing called {name}: {advice}": (
        "un en-tête n’a rien qui s’appelle {name} : {advice}"
    ),
    "the {name} must be a whole number, not {text}.": (
        "{name} doit être un nombre entier, pas {text}."
    ),
    "format {format} needs a newer Lanterne; this one reads format {ours}.": (
        "le format {format} demande un Lanterne plus récent ; celui-ci lit le format {ours}."
    ),
    "there is no level {level}: the last is level {last}.": (
        "il n’y a pas de niveau {level} : le dernier est le niveau {last}."
    ),
    "there is no level {level}: {title} has levels 1 to {last}.": (
        "il n’y a pas de niveau {level} : {title} a les niveaux 1 à {last}."
    ),
    "there is no level {level}: {title} has only level 1.": (
        "il n’y a pas de niveau {level} : {title} n’a que le niveau 1."
    ),
    "this is a recording of {name}, not of {game}.": (
        "c’est un enregistrement de {name}, pas de {game}."
    ),
    "memory looks like NAME=NUMBER, not {text}.": "memory s’écrit NOM=NOMBRE, pas {text}.",
    "a line starts with a whole number of ticks, not with {text}.": (
        "une ligne commence par un nombre entier de pas, et non par {text}."
    ),
    "{name} needs two numbers, as in {name}=1,0.5, not {text}.": (
        "{name} demande deux nombres, comme dans {name}=1,0.5, pas {text}."
    ),
    "{name} takes numbers from -1 to 1, not {text}.": (
        "{name} prend des nombres de -1 à 1, pas {text}."
    ),
    "today is a date such as 2026-01-31, not {text}.": (
        "today est une date comme 2026-01-31, pas {text}."
    ),
    "{name} is given twice.": "{name} est donné deux fois.",
    "the file runs past the limit of {most} ticks.": "le fichier dépasse la limite de {most} pas.",
    "{name} takes no numbers.": "{name} ne prend pas de nombres.",
    "{title} has no pilot.": "{title} n’a pas de pilote.",
    "there is no mode called {name}: {advice}": "il n’y a pas de mode nommé {name} : {advice}",
    "there is no difficulty called {name}: {advice}": (
        "il n’y a pas de difficulté nommée {name} : {advice}"
    ),
    "there is no pilot called {name}: {advice}": "il n’y a pas de pilote nommé {name} : {advice}",
    "there is no game called {name}: {advice}": "il n’y a pas de jeu nommé {name} : {advice}",
    "{path} is not a game: that is a .py file, or a folder with a game.py.": (
        "{path} n’est pas un jeu : il faut un fichier .py, ou un dossier qui contient game.py."
    ),
    "there is no game in {path}: it should have a line like `class MyGame(Game):`.": (
        "il n’y a pas de jeu dans {path} : il y faut une ligne comme `class MonJeu(Game):`."
    ),
    "there is no game in {path}: a game's folder has a game.py.": (
        "il n’y a pas de jeu dans {path} : le dossier d’un jeu contient game.py."
    ),
    "there is no file at {path}.": "le fichier {path} n’existe pas.",
    "there is no folder of scenes at {path}.": "le dossier de scènes {path} n’existe pas.",
    "{path} is left out: that name is taken.": "{path} est laissé de côté : ce nom est déjà pris.",
    "play() needs its game in a file: save it, and run that.": (
        "play() a besoin que le jeu soit dans un fichier : enregistrez-le, puis lancez ce fichier."
    ),
    "{place}: there is no game above play(): write one, as `class MyGame(Game):`.": (
        "{place} : il n’y a pas de jeu au-dessus de play() : écrivez-en un, avec `class "
        "MonJeu(Game):`."
    ),
    "{place}: there are {count} games in this file, {names}: play() needs only one.": (
        "{place} : ce fichier a plusieurs jeux ({count}), {names} : play() n’en veut qu’un."
    ),
    "{text} should look like NAME=VALUE.": "{text} devrait s’écrire NOM=VALEUR.",
    "there is no tuning value called {name}: {advice}": (
        "il n’y a pas de réglage nommé {name} : {advice}"
    ),
    "Playing twice with the same seeds… (--quick leaves this out)": (
        "Deux parties avec les mêmes graines… (--quick s’en passe)"
    ),
    "No mistakes in {names}.": "Aucune erreur dans {names}.",
}
