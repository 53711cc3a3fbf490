"""Sound from numbers: `synth` makes it, `bank` names it, `mixer` and `speaker` play it."""
