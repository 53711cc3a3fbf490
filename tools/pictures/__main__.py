"""`python -m tools.pictures` takes them all. Add a part of a path to take only some."""

import os
import subprocess
import sys
import tempfile

from tools.pictures import cards, gallery, lessons, studio
from tools.pictures.taking import ROOT

PICTURES = cards.PICTURES | gallery.PICTURES | lessons.PICTURES | studio.PICTURES

if (wanted := "".join(sys.argv[1:])) in PICTURES:
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNE_HOME"] = home
        if isinstance(picture := PICTURES[wanted](), bytes):
            (ROOT / wanted).write_bytes(picture)
        else:
            quality = 88 if wanted in gallery.PICTURES else 75
            picture.save(ROOT / wanted, quality=quality, subsampling=0, optimize=True)
else:
    for path in (each for each in PICTURES if wanted in each):
        print(path, flush=True)  # each has a process of its own, so that nothing has to be closed
        subprocess.run([sys.executable, "-m", "tools.pictures", path], cwd=ROOT, check=True)
