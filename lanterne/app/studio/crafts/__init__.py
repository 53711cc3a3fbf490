"""The two benches beside the game: one paints its pictures, and one makes its sounds."""
