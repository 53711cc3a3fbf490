"""The level editor. It is imported only when it is opened.

Without a window:  finding.py reads the level's things from the game's files, changes.py and
                   levels.py write new bytes, and document.py saves them and loads the level again.
In the window:     scene.py, with gestures.py, marks.py, panels.py and viewport.py.
To and from others: sending.py, with level_file.py and level_data.py.
In the background: trials.py, in a process of its own, for tester.py.
"""
