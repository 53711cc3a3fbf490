"""Models that a player brings, as .glb files: checking, converting, keeping and showing them."""
