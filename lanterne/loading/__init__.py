"""Finding, importing, guarding and validating scenes, and naming the line at fault."""
