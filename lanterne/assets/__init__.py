"""Models that a player brings, as glTF files: checking, converting, keeping and showing them."""
