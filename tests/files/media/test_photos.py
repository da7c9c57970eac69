"""Pictures as phones and other programs save them."""

import base64
import io
import random
import struct
from pathlib import Path

import pytest
from PIL import Image, ImageCms

from hatrack.files.campaign import load_campaign
from hatrack.files.media.raster import clean_raster
from hatrack.files.media.svg import BadPicture

HEIC = Path(__file__).with_name("turned.heic").read_bytes()  # 64 × 32, red then blue, on its side


def saved(image, kind, **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def cleaned(data, side=1800):
    return Image.open(io.BytesIO(clean_raster(data, side)[0]))


def exif(*entries):
    """Each entry is a tag, a type, a count and four bytes."""
    packed = b"".join(struct.pack("<HHI4s", *entry) for entry in entries)
    return b"Exif\0\0II*\0\x08\0\0\0" + struct.pack("<H", len(entries)) + packed + bytes(4)


@pytest.mark.parametrize(
    "mistyped",
    [(0x011A, 2, 3, b"72"), (0x0128, 2, 2, b"2"), (0x0131, 11, 1, b"1234"), (0x8769, 2, 2, b"x")],
)
def test_a_photo_is_turned_whatever_its_other_tags(mistyped):
    turned = exif((0x0112, 3, 1, b"\6"), mistyped)
    assert cleaned(saved(Image.new("RGB", (40, 20)), "JPEG", exif=turned)).size == (20, 40)


@pytest.mark.parametrize("turn", [(2, 2, b"x"), (3, 1, b"\x63"), (3, 2, b"\0\0\0")])
def test_a_turn_that_makes_no_sense_is_ignored(turn):
    photo = saved(Image.new("RGB", (40, 20)), "JPEG", exif=exif((0x0112, *turn)))
    assert cleaned(photo).size == (40, 20)


@pytest.mark.parametrize(("kind", "mode"), [("JPEG", "RGB"), ("PNG", "RGBA"), ("WEBP", "RGB")])
def test_colours_are_converted_to_srgb(kind, mode):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"_XYZ").replace(b"bXYZ", b"rXYZ").replace(b"_XYZ", b"bXYZ")
    red = Image.new(mode, (8, 8), (200, 0, 0, 128))
    image = cleaned(saved(red, kind, icc_profile=swapped))
    assert image.getpixel((4, 4)) == pytest.approx((0, 0, 200, 128)[: len(mode)], abs=4)
    assert "icc_profile" not in image.info
    damaged = cleaned(saved(red, kind, icc_profile=swapped[:99]))
    assert damaged.getpixel((4, 4))[0] == pytest.approx(200, abs=4)


@pytest.mark.parametrize(
    ("alpha", "options", "kind"),
    [(255, {}, "JPEG"), (99, {}, "WEBP"), (255, {"lossless": True}, "PNG")],
)
def test_a_lossy_webp_stays_lossy(alpha, options, kind):
    image = Image.frombytes("RGB", (200, 200), random.Random(1).randbytes(120_000))
    image.putalpha(alpha)
    data = saved(image, "WEBP", exif=exif(), **options)
    assert cleaned(data).format == kind
    assert len(clean_raster(data, 1800)[0]) < 2 * len(data)


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "I;16", "RGB", "RGBA"])
def test_every_kind_of_png_is_scaled_evenly(mode):
    white = {"1": 1, "L": 255, "I;16": 65535}.get(mode, "white")
    image = cleaned(saved(Image.new(mode, (301, 1001), white), "PNG"), side=100)
    assert (image.size, image.getcolors()) == ((30, 100), [(3000, (255, 255, 255))])


def test_a_phones_largest_photo():
    assert cleaned(saved(Image.new("L", (8160, 6144)), "JPEG")).size == (1800, 1355)


def test_heic_is_turned_once_and_loses_its_camera_record():
    image = cleaned(HEIC)
    assert (image.format, image.size, dict(image.getexif())) == ("JPEG", (32, 64), {})
    assert image.getpixel((16, 8)) == pytest.approx((200, 30, 30), abs=12)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIC"])
def test_damage_is_never_a_traceback(kind):
    data = HEIC if kind == "HEIC" else saved(Image.new("RGB", (9, 9)), kind, exif=exif())
    rng = random.Random(1)
    assert cleaned(data).width in (9, 32)
    with pytest.raises(BadPicture):
        clean_raster(data[: len(data) // 2], 99)
    for at in rng.choices(range(len(data)), k=25):
        try:
            assert clean_raster(data[:at] + rng.randbytes(1) + data[at + 1 :], 99)[0]
        except BadPicture as error:
            assert error.code in ("picture", "limit")


DOT = saved(Image.new("RGB", (1, 1)), "PNG")


def read(write, tmp_path, text):
    write("Attachments/maps/Old Map.png", DOT)
    write("pages/a.md", text)
    campaign, problems = load_campaign(tmp_path)
    return campaign.pages[0].sections[0].html, [problem.severity for problem in problems]


@pytest.mark.parametrize(
    "text",
    [
        "![[old map.PNG|A map|300]]",
        "![[Attachments/maps/Old Map.png|A map]]",
        "![A map](Old%20Map.png)",
        "![A map|300x200](</Attachments/maps/Old Map.png>)",
        f"![A map][1]\n\n[1]: <data:image/png;base64,{base64.b64encode(DOT).decode()}>",
    ],
)
def test_a_pages_picture_is_found_as_its_editor_finds_it(write, tmp_path, text):
    html, problems = read(write, tmp_path, text)
    assert html.startswith('<p><img alt="A map" src="asset:own/')
    assert ("width: 300px" in html, problems) == ("300" in text, [])


@pytest.mark.parametrize(
    "address",
    ["https://example.org/a.png", "//example.org/a.png", "b.png", "../../b.png", "C:\\b.png", ""],
)
def test_a_missing_picture_is_a_warning_and_prints_its_description(write, tmp_path, address):
    html, problems = read(write, tmp_path, f"![A <map>]({address})")
    assert (html, problems) == ('<p><span class="no-picture">A &lt;map&gt;</span></p>', ["warning"])
