"""From glTF's data to Panda3D's. Only the converter's process needs these.

Everything keeps glTF's axes. A matrix is applied to a row of numbers: `place @ matrix`.
"""
