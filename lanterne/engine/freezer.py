"""Panda3D's tools for making a program that needs no Python."""

from direct.dist import pefile
from direct.dist.FreezeTool import Freezer

__all__ = ["Freezer", "pefile"]
