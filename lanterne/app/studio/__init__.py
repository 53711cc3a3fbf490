"""The studio: x-ray, sliders, the time controls and the panel that shows a mistake."""
