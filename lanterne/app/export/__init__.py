"""Makes a program that needs no Python, for any of three systems, from any of them.

Panda3D's wheel has a Python interpreter, `deploy-stub`. Only a launcher is frozen into it.
The standard library, the packages, the pack and the game lie beside it as ordinary files.
"""
