"""The French of the goals and the advice of lessons A to F."""

FRENCH = {
    "The game has {count} of the class `Hero`, and needs one.": (
        "Le jeu a {count} acteurs de la classe `Hero`, et il en faut un."
    ),
    "The game has no `Coin`. It needs the class, and `self.add(Coin(x, y))`.": (
        "Le jeu n’a aucun `Coin`. Il faut la classe, et `self.add(Coin(x, y))`."
    ),
    "The map has {count} `@` for the hero, and needs one.": (
        "La carte a {count} `@` pour le héros, et il en faut un."
    ),
    "The screen holds {columns} letters, and {lines} lines.": (
        "L’écran ne tient que {columns} lettres, et {lines} lignes."
    ),
    "There are two `update`, and Python keeps only the last. Make them one.": (
        "Il y a deux `update`, et Python ne garde que le dernier. Réunissez-les."
    ),
    "There is an entity called `coin`.": "Il y a une entité nommée `coin`.",
    "It is round.": "Elle est ronde.",
    "It is yellow.": "Elle est jaune.",
    "It is smaller than the hero.": "Elle est plus petite que le héros.",
    "It is in view, away from the hero.": "On la voit, à l’écart du héros.",
    "`coin` is only another name for the hero. Make a new one, with `Entity(`.": (
        "`coin` n’est qu’un autre nom du héros. Créez-en une autre, avec `Entity(`."
    ),
    "It is there, but it is hidden.": "C’est bien là, mais invisible.",
    'Its `model` is not round. Write `model="circle"`.': (
        'Son `model` n’est pas rond. Écrivez `model="circle"`.'
    ),
    "It is an oval. Give `scale` only one number.": (
        "C’est un ovale. Ne donnez qu’un nombre à `scale`."
    ),
    "It has another colour. Write `color=color.yellow`.": (
        "Elle est d’une autre couleur. Écrivez `color=color.yellow`."
    ),
    "Its `scale` is {coin:g}, and the hero's is {hero:g}.": (
        "Son `scale` vaut {coin:g}, et celui du héros {hero:g}."
    ),
    "With a `scale` under 0.1, it is too small to be seen.": (
        "Avec un `scale` de moins de 0.1, on ne la voit plus."
    ),
    "It is outside the window, where x goes from -7 to 7, and y from -4 to 4.": (
        "Elle est hors de la fenêtre, où x va de -7 à 7, et y de -4 à 4."
    ),
    "It touches the hero. Give it another `x`, or another `y`.": (
        "Elle touche le héros. Donnez-lui un autre `x`, ou un autre `y`."
    ),
    "The hero moves only when a key is held.": "Le héros ne bouge que si l’on tient une touche.",
    "It goes right and left.": "Il va à droite et à gauche.",
    "It goes up and down.": "Il monte et il descend.",
    "It is as fast on any computer.": "Il va aussi vite sur tout ordinateur.",
    "It is as fast in each direction.": "Il va aussi vite dans chaque sens.",
    "No arrow moves the hero. Write a function `update`, all in small letters.": (
        "Aucune flèche ne déplace le héros. Écrivez une fonction `update`, tout en minuscules."
    ),
    "It moves with no key. Each line that moves it needs its `if` above it.": (
        "Il bouge sans touche. Chaque ligne qui le déplace a besoin de son `if`, au-dessus."
    ),
    "It goes at {most:.1f} one way, and at {least:.1f} another. Use `SPEED` for all four.": (
        "Il va à {most:.1f} dans un sens, et à {least:.1f} dans un autre. Prenez `SPEED` pour les"
        " quatre."
    ),
    "`{name}` comes after `app.run()`, so it is never made.": (
        "`{name}` vient après `app.run()` : Python n’y arrive jamais."
    ),
    'With `"{key}"` held, it stays where it is. Is its `if` in line with the others?': (
        'Quand on tient `"{key}"`, il reste sur place. Son `if` est-il aligné sur les autres ?'
    ),
    'With `"{key}"` held, x changed by {x:.1f} and y by {y:.1f}. x grows to the right, and y'
    " grows upward.": (
        'Quand on tient `"{key}"`, x change de {x:.1f} et y de {y:.1f}. x grandit vers la droite,'
        " et y vers le haut."
    ),
    'With `"{key}"`, its speed depends on the computer. Multiply by `time.dt`.': (
        'Avec `"{key}"`, sa vitesse dépend de l’ordinateur. Multipliez par `time.dt`.'
    ),
    "The game has a `Coin`.": "Le jeu a un `Coin`.",
    "It is round, with its own colour.": "La pièce est ronde, avec sa propre couleur.",
    "There are at least five.": "Il y en a au moins cinq.",
    "They are all on the screen.": "Elles sont toutes à l’écran.",
    "None touches another, or the hero.": "Aucune n’en touche une autre, ni le héros.",
    "There are {count}. Each `self.add(Coin(x, y))` makes one more.": (
        "Il y en a {count}. Chaque `self.add(Coin(x, y))` en ajoute une."
    ),
    'It is a box. In the class `Coin`, write `model = "circle"`.': (
        'C’est un carré. Dans la classe `Coin`, écrivez `model = "circle"`.'
    ),
    'It has no colour of its own. In its class, write `color = "yellow"`.': (
        'Elle n’a pas sa propre couleur. Dans sa classe, écrivez `color = "yellow"`.'
    ),
    "The one at ({x:.0f}, {y:.0f}) sticks out. x goes from 0 to {width}, and y from 0 to"
    " {height}.": (
        "Celle de ({x:.0f}, {y:.0f}) dépasse. x va de 0 à {width}, et y de 0 à {height}."
    ),
    "Two things touch, at ({x:.0f}, {y:.0f}).": "Deux choses se touchent, en ({x:.0f}, {y:.0f}).",
    "A coin goes when the hero touches it.": "Une pièce disparaît quand le héros la touche.",
    "The score starts at 0.": "Le score part de 0.",
    "Each coin is one point.": "Chaque pièce vaut un point.",
    "The last coin wins the game.": "La dernière pièce fait gagner.",
    "That works with any number of coins.": "Cela marche quel que soit le nombre de pièces.",
    "The game has no score. In `set_up`, write `self.score = 0`.": (
        "Le jeu n’a pas de score. Dans `set_up`, écrivez `self.score = 0`."
    ),
    "A coin went, untouched. `game.remove(self)` must be indented under the `if`.": (
        "Une pièce a disparu sans être touchée. `game.remove(self)` doit être décalé sous le `if`."
    ),
    "The game ends with {count} left. Look at the `if` above `self.win()`.": (
        "La partie finit alors qu’il en reste {count}. Regardez le `if` au-dessus de `self.win()`."
    ),
    "The hero is on a coin, and it is still there. See `Coin.step` in the lesson.": (
        "Le héros est sur une pièce, et elle est toujours là. Voyez `Coin.step` dans la leçon."
    ),
    "Other coins went with it. Remove only the one that is touched.": (
        "D’autres pièces sont parties avec elle. N’enlevez que celle qui est touchée."
    ),
    "With no coin taken, the score is {score}. Indent `+= 1` under the `if`.": (
        "Sans pièce prise, le score vaut {score}. Décalez `+= 1` sous le `if`."
    ),
    "They are all taken, and it is not won. Call `self.win()`, with its brackets.": (
        "Tout est pris, et ce n’est pas gagné. Appelez `self.win()`, avec ses parenthèses."
    ),
    "With {count} taken, the score is {score}. As a coin goes, add 1 to `game.score`.": (
        "Pièces prises : {count}, mais le score vaut {score}. Quand une pièce part, ajoutez 1 à"
        " `game.score`."
    ),
    "With more coins, it is won too soon. Count those in `self.all(Coin)`.": (
        "Avec plus de pièces, c’est gagné trop tôt. Comptez celles de `self.all(Coin)`."
    ),
    "The hero has a picture of your own.": "Le héros a une image à vous.",
    "It is 40 px at most.": "Il fait 40 px au plus.",
    "The coins have a picture.": "Les pièces ont une image.",
    "Taking a coin makes a sound.": "Prendre une pièce fait un son.",
    "That sound is your own.": "Ce son est à vous.",
    'It has none. In the class `Hero`, write `texture = "hero.png"`.': (
        'Il n’en a pas. Dans la classe `Hero`, écrivez `texture = "hero.png"`.'
    ),
    "It is {side:.0f} px. In its class, write `size = (30, 30)`.": (
        "Il fait {side:.0f} px. Dans sa classe, écrivez `size = (30, 30)`."
    ),
    "It sounds with no coin taken. `game.emit` must be indented under the `if`.": (
        "Cela sonne sans pièce prise. `game.emit` doit être décalé sous le `if`."
    ),
    'Nothing is announced. As the coin goes, call `game.emit("taken")`.': (
        'Rien n’est annoncé. Quand la pièce part, appelez `game.emit("taken")`.'
    ),
    '`"{event}"` is announced, but it is not in `sounds`.': (
        '`"{event}"` est annoncé, mais n’est pas dans `sounds`.'
    ),
    "That is one of Lanterne's. Name a file of yours, or write a recipe.": (
        "C’est un son de Lanterne. Nommez un fichier à vous, ou écrivez une recette."
    ),
    "It is silent.": "Il est muet.",
    "That is one of Lanterne's. Draw yours, and name its file with its `.png`.": (
        "C’est une image de Lanterne. Dessinez la vôtre, et nommez son fichier avec son `.png`."
    ),
    'They have none. `texture = "coin"` gives them one of Lanterne\'s.': (
        'Elles n’en ont pas. `texture = "coin"` leur en donne une de Lanterne.'
    ),
    "The hero cannot walk into line {line}, column {column}. Is it smaller than a cell?": (
        "Le héros ne peut pas entrer ligne {line}, colonne {column}. Est-il plus petit qu’une case"
        " ?"
    ),
    "A map gives the walls and the hero.": "Une carte donne les murs et le héros.",
    "It has at least eight coins.": "Elle a au moins huit pièces.",
    "It is closed all round.": "Elle est fermée tout autour.",
    "It has at least six walls inside.": "Elle a au moins six murs à l’intérieur.",
    "It can be won.": "On peut la gagner.",
    "The game has no `TileMap`. Add one in `set_up`, as the lesson shows.": (
        "Le jeu n’a pas de `TileMap`. Ajoutez-en une dans `set_up`, comme dans la leçon."
    ),
    'It has no wall. In the legend, give `"#"` a picture, such as `"brick"`.': (
        'Elle n’a aucun mur. Dans la légende, donnez une image à `"#"`, comme `"brick"`.'
    ),
    "The map has {count}. Each `o` is a coin.": "La carte en a {count}. Chaque `o` est une pièce.",
    "Inside the border, there are {count} `#`.": "À l’intérieur du bord, il y a {count} `#`.",
    "The hero has walked to each coin, and has not won. See lesson D.": (
        "Le héros est allé sur chaque pièce, et n’a pas gagné. Voyez la leçon D."
    ),
    "The hero can leave by line {line}, column {column}.": (
        "Le héros peut sortir par la ligne {line}, colonne {column}."
    ),
    "Walls shut in the coin at line {line}, column {column}.": (
        "Des murs enferment la pièce de la ligne {line}, colonne {column}."
    ),
    "No entity is called `{name}`. Its line begins `{name} = Entity(`.": (
        "Aucune entité ne s’appelle `{name}`. Sa ligne commence par `{name} = Entity(`."
    ),
    "Nothing is shown. The last line must be `app.run()`.": (
        "Rien ne s’affiche. La dernière ligne doit être `app.run()`."
    ),
}
