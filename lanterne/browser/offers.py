"""What a page has of Python, Ursina and Lanterne. `export` carries this, and refuses the rest."""

# Of requirements.txt. All are plain Python.
PACKAGES = {"ursina", "tomlkit", "polib", "fontpkg"}
PACKAGES |= {"fontpkg-cormorant-garamond", "fontpkg-dm-sans", "fontpkg-jetbrains-mono"}

# The names that each of Ursina's modules gives to `from ursina import`, in the order of loading.
URSINAS_MODULES = {
    "vec2": "Vec2",
    "vec3": "Vec3",
    "vec4": "Vec4",
    "color": "Color hsv rgb",
    "curve": "",
    "scene": "scene",
    "sequence": "Func Sequence Wait",
    "ursinastuff": "after invoke",
    "ursinamath": "clamp distance distance_2d distance_xz inverselerp lerp rotate_around_point_2d",
    "destroy": "destroy",
    "mesh": "Mesh",
    "mesh_importer": "load_model",
    "texture": "Texture",
    "texture_importer": "load_texture",
    "entity": "Entity",
    "camera": "camera",
    "text": "Text",
    "scripts.every_decorator": "every",
    "prefabs.sprite": "Sprite",
    "models.procedural.quad": "Quad",
    "models.procedural.circle": "Circle",
    "models.procedural.cone": "Cone",
    "models.procedural.grid": "Grid",
    "models.procedural.plane": "Plane",
}
URSINAS_NAMES = {"application", "color", "curve", *" ".join(URSINAS_MODULES.values()).split()}
ENTITYS_LACKING = {"collider", "billboard"}
NEEDED_BY_URSINA = """
    application array_tools collider shader string_utilities models.procedural.nine_slice
    shaders.text_shader shaders.unlit_shader shaders.unlit_with_fog_shader scripts.colorize
    scripts.generate_normals scripts.project_uvs scripts.property_generator
"""
URSINAS_FILES = [
    f"{name.replace('.', '/')}.py" for name in (*URSINAS_MODULES, *NEEDED_BY_URSINA.split())
]
# Each of these goes along if a game that imports Ursina has its name. Its fonts go with its Text.
URSINAS_ASSETS = (
    r"ursina/(models_compressed|textures|fonts)/(?P<stem>[^/]*)\.(ursinamesh|png|jpg|ttf|txt)$"
)

# A game that imports one of these cannot go.
MODULES_LACKING = {"panda3d", "direct", "PIL", "miniaudio", "filelock", "watchfiles", "psutil"}
MODULES_LACKING |= {"platformdirs"}
MODULES_LACKING |= {"threading", "multiprocessing", "concurrent", "subprocess", "socket", "ctypes"}
# These need a terminal or a network, or stand in for what is built in. A page leaves them out.
PYTHONS_LACKING = ["_pyrepl", "pydoc", "doctest", "pdb", "bdb", "unittest", "multiprocessing"]
PYTHONS_LACKING += ("wsgiref", "xmlrpc", "imaplib", "smtplib", "ftplib", "mailbox", "http")
PYTHONS_LACKING += ("_pydecimal", "_pyio", "_pydatetime")
MODULES_LACKING |= set(PYTHONS_LACKING)
# Nothing of Lanterne's in a page needs these, nor does any other module that it has.
ONLY_IF_NAMED = ["tarfile", "html", "configparser", "optparse", "plistlib", "pickletools"]
ONLY_IF_NAMED += ("pstats", "modulefinder", "xml.dom", "xml.sax", "numpy.polynomial")

ONLY_IF_NAMED += ("tracemalloc", "socketserver", "compileall", "symtable", "mimetypes", "wave")
ONLY_IF_NAMED += ("profile", "stringprep", "zipapp", "py_compile", "netrc")
# These go along only with a file that may be a map of Tiled's, or with a package of the game's.
FOR_TILED = ["xml"]

NOT_IN_A_PAGE = (
    r"/__pycache__/|\.(pot|ico)$|^pack/lanterne/(browser/.*\.(js|css|html)$|app/scripts/)"
)
ONLY_IN_THE_WORKSHOP = r"^pack/lanterne/app/commands/(?!__init__|play|terminal)"
