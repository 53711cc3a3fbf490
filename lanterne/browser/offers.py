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

NOT_IN_A_PAGE = r"/__pycache__/|^pack/lanterne/browser/page/|\.(pot|ico)$"
