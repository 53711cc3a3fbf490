"""A snapshot as plain data, and from that data into another game, perhaps an edited one."""
