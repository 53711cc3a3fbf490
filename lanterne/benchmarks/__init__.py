"""What `bench` measures in each of the pack's games."""
