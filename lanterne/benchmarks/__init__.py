"""What `bench` measures in each of the pack's games. `lanterne/app/commands/bench/plan.py` reads them."""
