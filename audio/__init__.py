"""The pack's sounds and music, as recipes."""
