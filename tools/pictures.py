"""Takes the pictures for the cards and the docs, from the real games. It needs no display."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PICTURES = {
    "scenes/echo/picture.png": "play echo --level 2 --inputs tools/echo-pose.txt --frames 145 --size 664x498",
    "scenes/taquin/picture.png": "play taquin --seed 1 --autopilot --frames 2400 --size 664x498",
    "docs/hub.png": "--frames 404 --language en",
}

with tempfile.TemporaryDirectory() as home:
    for name, options in PICTURES.items():
        command = [sys.executable, "main.py", *options.split(), "--offscreen", "--screenshot", name]
        subprocess.run(command, cwd=ROOT, env=os.environ | {"LANTERNE_HOME": home}, check=True)
        print(name)
