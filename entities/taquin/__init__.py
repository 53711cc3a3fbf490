"""The cast of Taquin."""
