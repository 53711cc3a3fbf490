"""The pages that do by pointer what `new`, `exercise` and `export` do in a terminal."""
