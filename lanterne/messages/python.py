"""Python words its errors itself, so the commonest are known by their shape."""

import re
from functools import cache
from string import Formatter

from lanterne.errors import Phrase, phrase

SHAPES = (
    "{cause}. Did you mean: '{name}'?",
    "{cause}. Did you forget to import '{name}'{end}",
    "{name}() takes no arguments",
    "name '{name}' is not defined",
    "cannot access local variable '{name}' where it is not associated with a value",
    "'{kind}' object has no attribute '{name}'",
    "type object '{kind}' has no attribute '{name}'",
    "module '{module}' has no attribute '{name}'",
    "property '{name}' of '{kind}' object has no setter",
    "can't set attribute",
    "cannot assign to field '{name}'",
    "No module named '{name}'",
    "cannot import name '{name}' from '{module}' ({path})",
    "division by zero",
    "{kind} division by zero",
    "{kind} modulo by zero",
    "integer division or modulo by zero",
    "float modulo",
    "{kind} index out of range",
    "{name}() iterable argument is empty",
    "pop from empty list",
    "Cannot choose from an empty sequence",
    "list.remove(x): x not in list",
    "{kind} indices must be integers or slices, not {other}",
    "'{kind}' object is not callable",
    "'{kind}' object is not subscriptable",
    "'{kind}' object is not iterable",
    "'{kind}' object does not support item assignment",
    "'{kind}' object cannot be interpreted as an integer",
    "object of type '{kind}' has no len()",
    "unhashable type: '{kind}'",
    "unsupported operand type(s) for {sign}: '{one}' and '{other}'",
    "'{sign}' not supported between instances of '{one}' and '{other}'",
    'can only concatenate {kind} (not "{other}") to {kind}',
    "can't multiply sequence by non-int of type '{kind}'",
    "{name}() missing {count} required positional argument{s}: {names}",
    "{name}() takes {wanted} positional argument{s} but {given} {were} given",
    "{name}() got an unexpected keyword argument '{other}'",
    "{name}() got multiple values for argument '{other}'",
    "cannot unpack non-iterable {kind} object",
    "not enough values to unpack (expected {wanted}, got {given})",
    "too many values to unpack (expected {wanted})",
    "invalid literal for int() with base 10: {text}",
    "could not convert string to float: {text}",
    "empty range {where}",
    "math domain error",
    "{kind} changed size during iteration",
    "maximum recursion depth exceeded{where}",
    "[Errno {number}] {cause}: {path}",
    "No such file or directory",
    "Permission denied",
    "No space left on device",
    "Read-only file system",
    "Is a directory",
    "File too large",
    "invalid syntax",
    "invalid syntax. Perhaps you forgot a comma?",
    "invalid syntax. Maybe you meant '==' or ':=' instead of '='?",
    "cannot assign to {what} here. Maybe you meant '==' instead of '='?",
    "expected '{sign}'",
    "'{sign}' was never closed",
    "unmatched '{sign}'",
    "closing parenthesis '{one}' does not match opening parenthesis '{other}'{where}",
    "unterminated {kind}string literal (detected at line {line})",
    "invalid character '{letter}' ({code})",
    "invalid decimal literal",
    "unexpected indent",
    "unindent does not match any outer indentation level",
    "expected an indented block after {what} on line {line}",
    "'{word}' outside {what}",
    "Missing parentheses in call to 'print'. Did you mean print(...)?",
    "positional argument follows keyword argument",
    "keyword argument repeated: {name}",
    "leading zeros in decimal integer literals are not permitted{rest}",
    "'{kind}' is an illegal expression for augmented assignment",
    "cannot assign to {what}",
    'expression cannot contain assignment, perhaps you meant "=="?',
    "inconsistent use of tabs and spaces in indentation",
    "invalid non-printable character {code}",
    "unexpected character after line continuation character",
    "invalid syntax. Is this intended to be part of the string?",
    "expected argument value expression",
    "':' expected after dictionary key",
    "expression expected after dictionary key and ':'",
    "setting an array element with a sequence{rest}",
    "bad operand type for unary {sign}: '{kind}'",
    "argument of type '{kind}' is not {what}",
    "argument {name}: {cause}",
    "unrecognized arguments: {text}",
    "the following arguments are required: {names}",
    "expected one argument",
    "ignored explicit argument {text}",
    "invalid choice: {text} (choose from {names})",
    "show this help message and exit",
    "show program's version number and exit",
    "positional arguments",
    "options",
)


def recognised(message: str) -> Phrase | None:
    for english, pattern in patterns() if len(message) < 2000 else ():
        if found := pattern.fullmatch(message):
            return phrase(english, *found.groups())
    return None


@cache
def patterns() -> list[tuple[str, re.Pattern[str]]]:
    """Sentences round another come first, then those with the most words of their own."""

    def rank(english: str) -> tuple[bool, int]:
        return "{cause}" not in english, -len(re.sub(r"\{\w+\}", "", english))

    return [(english, pattern_of(english)) for english in sorted(SHAPES, key=rank)]


def pattern_of(english: str) -> re.Pattern[str]:
    pattern = ""
    for text, blank, _, _ in Formatter().parse(english):
        group = f"(?P={blank})" if f"<{blank}>" in pattern else f"(?P<{blank}>.*?)"
        pattern += re.escape(text) + (group if blank else "")
    return re.compile(pattern, re.DOTALL)
