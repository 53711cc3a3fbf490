"""A GIF of the last ten seconds. It is drawn from the replay, in another process."""
