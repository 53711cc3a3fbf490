"""Checks a pupil's game against a lesson, and takes in what a class has handed in."""
