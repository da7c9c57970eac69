"""A photo or a bitmap, made upright, sRGB, no larger than needed, and free of camera data."""

import io
import struct
import warnings
from contextlib import suppress

from PIL import ExifTags, Image

from hatrack.core import limits
from hatrack.files.media.svg import BadPicture, PictureOverLimit

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_PHOTO_FORMATS = ("JPEG", "MPO", "HEIF", "AVIF")
_SUFFIXES = {"JPEG": ".jpg", "PNG": ".png", "WEBP": ".webp"}
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, struct.error)
_STRIP_ROWS = 128


def clean_raster(data: bytes, side: int) -> tuple[bytes, str]:
    """Return a picture that fits a square of this side, and the ending for its file's name."""
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = _open(data)
            lossy = opened.format in _PHOTO_FORMATS or _is_lossy_webp(data)
            image = _in_srgb(_scaled(opened, side), opened.info.get("icc_profile"))
            image = _upright(image, opened)
    except Image.DecompressionBombError:
        megapixels = limits.IMAGE_PIXELS // 10**6
        raise PictureOverLimit(f"is over the limit of {megapixels} megapixels") from None
    except _DAMAGE:
        raise BadPicture("is damaged, or is not a picture that we can read") from None
    image.info = {}
    kind = "PNG" if not lossy else "WEBP" if image.mode == "RGBA" else "JPEG"
    output = io.BytesIO()
    image.save(output, kind, quality=88)
    return output.getvalue(), _SUFFIXES[kind]


def _open(data: bytes) -> Image.Image:
    formats = list(_FORMATS)
    if data[4:8] == b"ftyp":  # these two are slow to load, and seldom needed
        import pi_heif
        from PIL import AvifImagePlugin

        pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
        formats = [AvifImagePlugin.AvifImageFile.format, "HEIF"]
    opened = Image.open(io.BytesIO(data), formats=formats)
    if opened.width * opened.height > limits.IMAGE_PIXELS:
        raise Image.DecompressionBombError
    return opened


def _is_lossy_webp(data: bytes) -> bool:
    """Pillow doesn't say, but the name of the chunk that holds the pixels does."""
    at = 12 if data[8:12] == b"WEBP" else len(data)
    while at < len(data) and data[at : at + 4] not in (b"VP8 ", b"VP8L", b"ANMF"):
        size = int.from_bytes(data[at + 4 : at + 8], "little")
        at += 8 + size + size % 2
    return data[at : at + 4] == b"VP8 "


def _scaled(opened: Image.Image, side: int) -> Image.Image:
    """Return the picture made small enough, without ever holding two copies at full size."""
    scale = min(1, side / max(opened.size))
    size = (max(1, round(opened.width * scale)), max(1, round(opened.height * scale)))
    opened.draft(None, size)  # a JPEG can be decoded at a half, a quarter or an eighth
    factor = max(1, min(opened.width // size[0], opened.height // size[1]) // 2)
    small, rows = None, _STRIP_ROWS * factor
    for top in range(0, opened.height, rows):
        box = (0, top, opened.width, min(top + rows, opened.height))
        strip = _smooth(opened.crop(box)).reduce(factor)
        small = small or Image.new(strip.mode, (strip.width, -(-opened.height // factor)))
        small.paste(strip, (0, top // factor))
    assert small
    return small.resize(size)


def _smooth(image: Image.Image) -> Image.Image:
    """Return a picture in a mode that can be scaled smoothly."""
    if image.mode == "I;16":
        return image.point(lambda level: level / 256).convert("L")
    if image.has_transparency_data:
        return image.convert("LA" if image.mode in ("L", "LA") else "RGBA")
    return image.convert("RGB") if image.mode in ("1", "P") else image


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Return a picture as RGB or RGBA, with the colours that its profile meant."""
    colours = image.convert(image.mode.removesuffix("A"))
    if profile:
        from PIL import ImageCms

        # A damaged profile, or one for another kind of picture, is ignored, as browsers do.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(
                colours, io.BytesIO(profile), srgb, outputMode="RGB"
            )
            colours = converted or colours
    colours = colours.convert("RGB")
    if image.has_transparency_data and (alpha := image.getchannel("A")).getextrema()[0] != 255:
        colours.putalpha(alpha)
    return colours


def _upright(image: Image.Image, opened: Image.Image) -> Image.Image:
    """Only the one tag is read. Pillow's own function writes all the rest back, and can fail."""
    with suppress(*_DAMAGE, KeyError):
        return image.transpose(_UPRIGHT[int(opened.getexif()[ExifTags.Base.Orientation])])
    return image
