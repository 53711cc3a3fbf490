"""Ready-made members of a cast."""
