"""What the page itself may have to say, before Python is there or when it cannot be."""

from lanterne.messages.catalogue import Sentences

WORDS = Sentences(
    "page",
    {
        "loading": "Loading…",
        "starting": "Starting…",
        "again": "Try again",
        "play_again": "Play again",
        "close": "Close",
        "left": "Thanks for playing.",
        "no_scripts": "This game needs JavaScript, which is switched off in this browser.",
        "too_old": "This browser is too old for this game. Update it, or try another.",
        "from_disk": "This game cannot be opened from the disk. Put its folder on a web site, or"
        " run: lanterne play GAME --web",
        "no_webgl": "This game needs WebGL2, which this browser lacks or has switched off. Switch"
        " on graphics acceleration in its settings, or try another browser.",
        "lost_context": "The browser has taken the graphics card away from the game.",
        "cut_short": "The download was cut short. Check the connection, and try again.",
        "storage_full": "This browser's storage is full, so your progress is not being saved.",
        "no_storage": "This browser forbids storage here, so your progress will not be saved.",
        "no_sound": "There is no sound, as this page's address does not begin with https.",
        "bad_sound": "This browser cannot play all of the game's sounds.",
        "failed": "The game has stopped, because of an error:",
    },
)
