"""Geometry, searches and solvers: plain functions that know nothing of the engine."""
