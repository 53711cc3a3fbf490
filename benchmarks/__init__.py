"""What `bench` measures in each of the pack's games. `app/commands/bench/plan.py` reads them."""
