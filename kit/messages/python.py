"""The commonest of Python's own errors, and the system's."""

FRENCH = {
    "{cause}. Did you mean: '{name}'?": "{cause}. Vouliez-vous dire « {name} » ?",
    "{cause}. Did you forget to import '{name}'{end}": (
        "{cause}. Avez-vous oublié d’importer « {name} » {end}"
    ),
    "{cause}. Add it to the line `from lanterne import`": (
        "{cause}. Ajoutez-le à la ligne `from lanterne import`"
    ),
    "{cause}. Write {code}": "{cause}. Écrivez {code}",
    "{cause}. Give it a value first, in the class: {code}": (
        "{cause}. Donnez-lui d’abord une valeur, dans la classe : {code}"
    ),
    "a colour is written in English, like color.yellow": (
        "une couleur s’écrit en anglais, comme color.yellow"
    ),
    "{name}() takes no arguments": "{name}() ne prend aucun argument",
    "name '{name}' is not defined": "le nom « {name} » n’est pas défini",
    "cannot access local variable '{name}' where it is not associated with a value": (
        "la variable « {name} » n’a pas encore de valeur"
    ),
    "'{kind}' object has no attribute '{name}'": (
        "un objet « {kind} » n’a pas d’attribut « {name} »"
    ),
    "type object '{kind}' has no attribute '{name}'": (
        "la classe « {kind} » n’a pas d’attribut « {name} »"
    ),
    "module '{module}' has no attribute '{name}'": (
        "le module « {module} » n’a pas d’attribut « {name} »"
    ),
    "property '{name}' of '{kind}' object has no setter": (
        "« {name} » d’un objet « {kind} » est en lecture seule"
    ),
    "can't set attribute": "attribut en lecture seule",
    "cannot assign to field '{name}'": "le champ « {name} » ne se modifie pas",
    "No module named '{name}'": "aucun module ne s’appelle « {name} »",
    "cannot import name '{name}' from '{module}' ({path})": (
        "« {name} » n’existe pas dans « {module} » ({path})"
    ),
    "division by zero": "division par zéro",
    "{kind} division by zero": "division par zéro ({kind})",
    "{kind} modulo by zero": "reste d’une division par zéro ({kind})",
    "integer division or modulo by zero": "division entière par zéro",
    "float modulo": "reste d’une division par zéro",
    "{kind} index out of range": "indice hors limites ({kind})",
    "{name}() iterable argument is empty": "{name}() a reçu une liste vide",
    "pop from empty list": "pop sur une liste vide",
    "Cannot choose from an empty sequence": "impossible de choisir dans une liste vide",
    "list.remove(x): x not in list": "l’élément à retirer n’est pas dans la liste",
    "{kind} indices must be integers or slices, not {other}": (
        "un indice de « {kind} » est un entier, pas un « {other} »"
    ),
    "'{kind}' object is not callable": "un objet « {kind} » ne s’appelle pas avec des parenthèses",
    "'{kind}' object is not subscriptable": "un objet « {kind} » ne prend pas de crochets",
    "'{kind}' object is not iterable": "un objet « {kind} » ne se parcourt pas",
    "'{kind}' object does not support item assignment": (
        "les éléments d’un objet « {kind} » ne se modifient pas"
    ),
    "'{kind}' object cannot be interpreted as an integer": (
        "il faut un entier, pas un objet « {kind} »"
    ),
    "object of type '{kind}' has no len()": "un objet « {kind} » n’a pas de longueur",
    "unhashable type: '{kind}'": "un objet « {kind} » ne peut pas servir de clé",
    "unsupported operand type(s) for {sign}: '{one}' and '{other}'": (
        "{sign} ne marche pas entre « {one} » et « {other} »"
    ),
    "'{sign}' not supported between instances of '{one}' and '{other}'": (
        "{sign} ne compare pas « {one} » et « {other} »"
    ),
    'can only concatenate {kind} (not "{other}") to {kind}': (
        "on ne peut pas mettre bout à bout « {kind} » et « {other} »"
    ),
    "can't multiply sequence by non-int of type '{kind}'": (
        "une liste ou un texte ne se multiplie que par un entier, pas par « {kind} »"
    ),
    "{name}() missing {count} required positional argument{s}: {names}": (
        "il manque à {name}() {count} argument{s} : {names}"
    ),
    "{name}() takes {wanted} positional argument{s} but {given} {were} given": (
        "{name}() prend {wanted} argument{s}, et en reçoit {given}"
    ),
    "{name}() got an unexpected keyword argument '{other}'": (
        "{name}() n’a pas d’argument nommé « {other} »"
    ),
    "{name}() got multiple values for argument '{other}'": (
        "{name}() reçoit deux fois l’argument « {other} »"
    ),
    "cannot unpack non-iterable {kind} object": (
        "un objet « {kind} » ne se répartit pas entre plusieurs variables"
    ),
    "not enough values to unpack (expected {wanted}, got {given})": (
        "pas assez de valeurs à répartir ({given} au lieu de {wanted})"
    ),
    "too many values to unpack (expected {wanted})": (
        "trop de valeurs à répartir (il en faut {wanted})"
    ),
    "invalid literal for int() with base 10: {text}": "{text} n’est pas un nombre entier",
    "could not convert string to float: {text}": "{text} n’est pas un nombre",
    "empty range {where}": "intervalle vide ({where})",
    "math domain error": "ce calcul est impossible avec ce nombre",
    "{kind} changed size during iteration": "« {kind} » a changé de taille pendant son parcours",
    "maximum recursion depth exceeded{where}": "trop d’appels imbriqués",
    "[Errno {number}] {cause}: {path}": "{cause} : {path}",
    "No such file or directory": "ce fichier ou ce dossier n’existe pas",
    "Permission denied": "permission refusée",
    "No space left on device": "le disque est plein",
    "Read-only file system": "le disque est en lecture seule",
    "Is a directory": "c’est un dossier",
    "File too large": "fichier trop gros",
    "invalid syntax": "syntaxe incorrecte",
    "invalid syntax. Perhaps you forgot a comma?": "syntaxe incorrecte. Manque-t-il une virgule ?",
    "invalid syntax. Maybe you meant '==' or ':=' instead of '='?": (
        "syntaxe incorrecte. Vouliez-vous dire == au lieu de = ?"
    ),
    "cannot assign to {what} here. Maybe you meant '==' instead of '='?": (
        "impossible d’affecter une valeur ici. Vouliez-vous dire == au lieu de = ?"
    ),
    "expected '{sign}'": "il manque « {sign} »",
    "'{sign}' was never closed": "« {sign} » n’est jamais refermé",
    "unmatched '{sign}'": "« {sign} » ne referme rien",
    "closing parenthesis '{one}' does not match opening parenthesis '{other}'{where}": (
        "« {one} » ne va pas avec « {other} »"
    ),
    "unterminated {kind}string literal (detected at line {line})": (
        "texte sans guillemet fermant, vu à la ligne {line}"
    ),
    "invalid character '{letter}' ({code})": "caractère interdit « {letter} » ({code})",
    "invalid decimal literal": "nombre mal écrit",
    "unexpected indent": "décalage inattendu",
    "unindent does not match any outer indentation level": (
        "ce décalage ne correspond à aucune ligne au-dessus"
    ),
    "expected an indented block after {what} on line {line}": (
        "il faut un bloc décalé après la ligne {line}"
    ),
    "'{word}' outside {what}": "« {word} » est hors de sa place",
    "Missing parentheses in call to 'print'. Did you mean print(...)?": (
        "il manque les parenthèses de print(...)"
    ),
    "positional argument follows keyword argument": "un argument sans nom suit un argument nommé",
}
