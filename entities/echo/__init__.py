"""The cast of Écho Lumineux."""
