"""What the page says of links, hand-ins and marking."""

from lanterne.messages.catalogue import Sentences

WORDS = Sentences(
    "sharing",
    {
        "share_title": "Share “{title}”",
        "share_wait": "Packing your game…",
        "share_link": "This link holds the whole game. Whoever has it can play it, read it and"
        " remix it. It will not follow your next changes.",
        "share_local": "This workshop runs on your computer alone, so the link opens only there."
        " For a friend, download the game as a web site.",
        "share_too_large": "This game is too large for a link. Download it as a web site, and put"
        " that on any host of web pages.",
        "share_address": "The link",
        "share_copy": "Copy the link",
        "share_copied": "Copied",
        "share_site": "Download as a web site",
        "share_saved": "{name} is in your downloads.",
        "share_left_out": "Left out, as the game does not read them: {names}",
        "share_failed": "That did not work: {cause}",
        "hand_in_about": "You get a zip with your name on it, to give to your teacher.",
        "hand_in_save": "Download my zip",
        "hand_in_saved": "{name} is in your downloads. Give it to your teacher.",
        "visit_about": "Someone else’s game. It cannot reach your games or the network.",
        "visit_play": "Play",
        "visit_remix": "Remix",
        "visit_workshop": "Open the workshop",
        "teacher_lesson": "Lesson",
        "teacher_large": "Large type",
        "teacher_csv": "Download the CSV",
        "teacher_drop": "Drop the hand-ins here",
        "teacher_drop_about": "A zip, a folder or a .py file for each pupil, with their name on"
        " it. Nothing leaves this computer.",
        "teacher_files": "Choose files",
        "teacher_folder": "Choose a folder",
        "teacher_more": "Click a row to play it and read its code. Drop more hand-ins to add them.",
        "teacher_none": "There is no hand-in for this lesson in that.",
        "teacher_too_much": "That is over {megabytes} MB or {count} files. Drop fewer at a time.",
        "teacher_marking": "Marking: {done} of {all}",
        "teacher_waiting": "Waiting for its turn…",
        "teacher_no_game": "There is no game to play in this one.",
        "teacher_file": "File",
    },
)
