"""What a page has of Python, Ursina and Lanterne. `export` carries this, and refuses the rest."""

# Of requirements.txt, and what those need in their turn. All are plain Python.
PACKAGES = {"ursina", "platformdirs", "tomlkit", "pytiled-parser", "polib", "fontpkg"}
PACKAGES |= {"fontpkg-cormorant-garamond", "fontpkg-dm-sans", "fontpkg-jetbrains-mono"}
NEEDED_BY_THEM = ["attrs==26.2.0", "typing-extensions==4.16.0"]

URSINAS_FILES = (
    *("application.py", "color.py", "curve.py", "entity.py", "scene.py", "string_utilities.py"),
    *("ursinamath.py", "vec2.py", "vec3.py", "vec4.py"),
)
URSINAS_NAMES = {"Entity", "Vec2", "Vec3", "Vec4", "application", "camera", "color", "scene"}

# A game that imports one of these cannot go.
MODULES_LACKING = {"panda3d", "direct", "PIL", "miniaudio", "filelock", "watchfiles", "psutil"}
MODULES_LACKING |= {"threading", "multiprocessing", "concurrent", "subprocess", "socket", "ctypes"}
# These need a terminal or a network, or stand in for what is built in. A page leaves them out.
PYTHONS_LACKING = ["_pyrepl", "pydoc", "doctest", "pdb", "bdb", "unittest", "multiprocessing"]
PYTHONS_LACKING += ("wsgiref", "xmlrpc", "imaplib", "smtplib", "ftplib", "mailbox", "http")
PYTHONS_LACKING += ("_pydecimal", "_pyio", "_pydatetime")
MODULES_LACKING |= set(PYTHONS_LACKING)
# Nothing of Lanterne's in a page needs these, nor does any other module that it has.
ONLY_IF_NAMED = ["tarfile", "html", "configparser", "optparse", "plistlib", "pickletools"]
ONLY_IF_NAMED += ("pstats", "modulefinder", "xml.dom", "xml.sax", "numpy.polynomial")

NOT_IN_A_PAGE = r"/__pycache__/|^pack/lanterne/browser/page/|\.(pot|ico)$"
