"""From glTF's data to Panda3D's. `summary.py` and what it imports need no engine.

Everything keeps glTF's axes. A matrix is applied to a row of numbers: `place @ matrix`.
"""
