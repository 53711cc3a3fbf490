"""Things to draw with: shapes, text, pictures and particles, and the stage they go on."""
