"""Takes the pictures for the cards and the docs, from the real games. It needs no display."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CARD = "--size 664x498"
PICTURES = {
    "scenes/echo/picture.png": f"play echo --inputs tools/echo-pose.txt --frames 145 {CARD}",
    "scenes/taquin/picture.png": f"play taquin --seed 1 --autopilot --frames 2400 {CARD}",
    "docs/hub.png": "--frames 404 --language en",
}

with tempfile.TemporaryDirectory() as home:
    for name, options in PICTURES.items():
        command = [sys.executable, "main.py", *options.split(), "--offscreen", "--screenshot", name]
        subprocess.run(command, cwd=ROOT, env=os.environ | {"LANTERNE_HOME": home}, check=True)
        print(name)
