"""Plain Ursina scripts. Each is played in a process of its own, and edited while it runs.

In the pack's process:    scene.py or command.py  →  supervisor.py  →  process.py
In the script's process:  runner.py  →  modules.py, edits.py, endless.py, overlay.py
"""
