"""Everything that the level editor says."""

from collections.abc import Callable

from lanterne import messages
from lanterne.app.editor.source import Refusal
from lanterne.messages.catalogue import Sentences
from lanterne.messages.words import Narrator

ENGLISH = {
    "play": "Play · Tab",
    "from_start": "From start",
    "from_pointer": "From pointer",
    "level_of": "Level {level} / {count}",
    "new_level": "New",
    "copy_level": "Copy",
    "delete_level": "Delete",
    "earlier": "← Order",
    "later": "Order →",
    "mode": "Mode: {mode}",
    "which_mode": "Whose levels?",
    "send": "Send",
    "fetch": "Receive",
    "undo": "Undo",
    "redo": "Redo",
    "grid": "Grid {size}",
    "no_grid": "No grid",
    "heat": "Heat map",
    "show_all": "Show all",
    "leave": "Leave",
    "select": "Select and move",
    "add": "ADD",
    "paint": "PAINT",
    "erase": "eraser",
    "several": "{count} things",
    "duplicate": "Duplicate",
    "delete": "Delete",
    "turn": "Turn · R",
    "tiles": "Tiles: {count}",
    "this_level": "This level",
    "unfold": "More…",
    "details": "Name and par",
    "xray_name": "name",
    "xray_wall": "wall",
    "xray_patrol": "patrol",
    "xray_par": "par",
    "xray_rotation_z": "angle",
    "unlock": "Unlock",
    "stop": "stop {number}",
    "place": "{file}, line {line}",
    "is_computed": "Code places it: change that line in a text editor.",
    "hint_select": (
        "Drag a thing, or a box round several. Right-drag moves the view, and the wheel zooms."
    ),
    "hint_area": "Drag its edges. It carries what is inside it, unless you hold Ctrl.",
    "hint_route": "Drag a stop. + adds one, and Delete removes the chosen one.",
    "hint_add": "Click to put one down, or drag to draw it. Escape goes back to selecting.",
    "hint_paint": "Drag to paint. With Shift, a rectangle. Escape goes back to selecting.",
    "hint_tiles": "Drag them to move them. Duplicate makes copies.",
    "hint_stamp": "Each click puts a copy down, in any level. Escape goes back to selecting.",
    "hint_type": "Type, and then press Enter.",
    "nothing": "Code makes this level, so there is nothing here to move.",
    "testing": "The pilot is trying it…",
    "no_pilot": "This game has no pilot to try it",
    "pilot_won": "Won in {seconds:.1f} s",
    "pilot_lost": "Not won: caught at the cross",
    "pilot_stuck": "Not won: stuck at the cross",
    "pilot_failed": "The pilot failed: {cause}",
    "losses": "{lost} of {runs} runs lost",
    "computed": "{name} is computed, in {file}, line {line}.",
    "needed": "The level cannot do without its {name}.",
    "only_one": "The level has only one {name}.",
    "two_stops": "This route cannot have fewer stops.",
    "no_size": "{name} must be more than 0.",
    "whole_turn": "{name} is in degrees: 360 at most.",
    "first_column": "Keep something in the first column, or the map would slide.",
    "shared_levels": "Another mode shares this number of levels: write Mode(levels=…).",
    "not_a_number": "“{text}” is not a number.",
    "off_the_map": "That is too far from the map.",
    "cannot_grow": (
        "The map cannot grow that way: the {name} in {file}, line {line}, would stay behind."
        " Give it a letter of the map."
    ),
    "off_the_level": "That was let go outside the level, so nothing has changed.",
    "last_level": "This is the only level, so it must stay.",
    "no_level_list": "{file} has no list of levels: see “Levels”, in docs/designing.md.",
    "in_the_way": "{file} is there already, so nothing was written.",
    "read_only": "{file} is read-only, so nothing was written.",
    "cannot_write": "{file} could not be written ({cause}), and is as it was.",
    "changed_meanwhile": ("Those lines of {file} have changed meanwhile, so nothing was written."),
    "has_a_mistake": "{file} has a mistake in it just now: mend that first.",
    "odd_bytes": "{file} has bytes that cannot be read: save it as UTF-8.",
    "would_break": "The level would no longer start, so nothing has changed: {cause}",
    "no_player": "Nobody is steered in this game, so it plays from the start.",
    "copy_question": "Make a copy?",
    "copy_note": (
        "{title} is installed with Lanterne. Your changes will go into a copy of your own."
    ),
    "make_copy": "Make a copy",
    "cancel": "Cancel",
    "copy_title": "My {title}",
    "copied": "You are now editing {path}",
    "close": "Close",
    "open_folder": "Open the folder",
    "sent": "Your level is ready",
    "sent_note": "Give the file “{file}” to anyone who has a copy of this game.",
    "fetch_question": "Add which level?",
    "fetch_note": "These are in your downloads, on your desktop, or in the folder of levels.",
    "older": "Older files ({count})…",
    "newest": "Back to the newest…",
    "none_sent": "Put the .level file in your downloads, on your desktop, or in this folder.",
    "written": "Level {level} is written to {file}",
    "added": "It is added, as level {level}.",
    "replaced": "It is now this game’s level. The old one is kept in {file}.",
    "has_it": "This game already has that level, as level {level}.",
    "twin_question": "Add it again?",
    "show_it": "Go to that level",
    "add_again": "Add it again",
    "replace_question": "Replace this level?",
    "replace_note": "This game has only one level. Yours will be kept in a file beside it.",
    "replace": "Replace it",
    "not_sent": "What code places does not go with it, such as in {file}, line {line}.",
    "one_room": "Only this room goes with it, and none of the game’s others.",
    "no_level": "This game has no map and no list of places, so it has no level to send.",
    "pilot_wins": "The pilot has won it, in {seconds:.1f} s.",
    "pilot_loses": "The pilot has not won it. The level editor shows where it stopped.",
    "installed": (
        "{title} is installed with Lanterne: add it to a copy,"
        " from `lanterne new NAME --from {id}`."
    ),
    "cannot_send": (
        "To send a level, a game needs a list of levels or numbered maps: see docs/designing.md."
    ),
    "from_tiled": "A map from Tiled or LDtk is sent as its own file.",
    "not_data": "This level holds a {name}, which is not data and cannot be sent.",
    "cannot_read": "{file} cannot be read: {cause}.",
    "not_a_level": "That is not a level of Lanterne’s, or it is damaged.",
    "later_version": "That level was made by a newer Lanterne than this one.",
    "another_game": "That level is for another game: “{title}”, and not “{own}”.",
    "too_large": "A level that is sent has at most {megabytes} MB.",
    "too_many_parts": "A level that is sent has at most {most} values, and {depth} deep at most.",
    "too_many_actors": "A map that is sent has at most {most} actors.",
    "out_of_range": "In that level, {where} has a number that is too large.",
    "unlike": "In that level, {where} has “{text}”, unlike what this game’s levels have there.",
    "unknown_part": "That level has “{text}”, which this game’s levels do not have.",
    "unknown_letter": "That level’s map has {text}, which is not in this game’s legend.",
    "lacks": "That level has no {name}, and cannot do without one.",
    "has_several": "That level has its {name} {count} times, and can have only one.",
    "would_stop": "That level would stop the game, so nothing has changed: {cause}",
}
WORDS = Sentences("editor", ENGLISH)


def explained(refusal: Refusal, say: Narrator, name_of: Callable[[str], str] = str) -> str:
    blanks = {name: str(value) for name, value in refusal.blanks.items()}
    blanks["name"] = name_of(blanks.get("name", ""))
    blanks["cause"] = messages.translated(blanks.get("cause", ""), say.language)
    return say(refusal.sentence, **blanks)
