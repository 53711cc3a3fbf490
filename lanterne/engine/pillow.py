"""Pillow itself, for the tools that run only on a desktop: icons, GIFs and screenshots."""

from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageOps

from lanterne.engine.pixels import Pixels

__all__ = ["Image", "ImageChops", "ImageDraw", "ImageFont", "ImageOps", "image_of"]


def image_of(photograph: Pixels) -> Image.Image:
    return Image.fromarray(photograph.rows).convert("RGB")
