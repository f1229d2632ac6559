"""However a picture or a recording was saved, the models are handed the same thing."""

import numpy
import pytest
from PIL import ImageChops, ImageStat

from core.media.invoices.scanning import picture_in
from core.media.recordings import samples_of
from core.media.uploads import upload_of
from tests.invoice_making import Bill, picture_of, saved
from tests.models import clips, photos

PICTURES = {
    "cmyk": lambda picture: saved(picture.convert("CMYK"), "JPEG"),
    "progressive": lambda picture: saved(picture, "JPEG", progressive=True),
    "exif": lambda picture: photos.turned_by_exif(picture, None),
    "palette": lambda picture: saved(picture.convert("P")),
    "16 bits": lambda picture: saved(picture.convert("L").convert("I").point(lambda v: v * 257).convert("I;16")),
    **{kind: lambda picture, kind=kind: saved(picture, kind) for kind in ("WEBP", "GIF", "BMP", "TIFF")},
}


@pytest.mark.parametrize("form", PICTURES)
def test_pictures(form):
    original = picture_of(Bill())
    opened = picture_in(upload_of("", "a", PICTURES[form](original)))
    assert opened.size == original.size
    assert ImageStat.Stat(ImageChops.difference(opened.convert("L"), original.convert("L"))).rms[0] < 6


@pytest.mark.parametrize(
    ("container", "codec", "rate"),
    [
        ("wav", "pcm_u8", 8000),
        ("wav", "pcm_f32le", 48000),
        ("mp3", "mp3", 44100),
        ("ogg", "libopus", 48000),
        ("flac", "flac", 16000),
        ("mp4", "aac", 32000),
    ],
)
def test_recordings(container, codec, rate):
    plain = clips.wav("hello there", "en")
    original, opened = (
        samples_of(upload_of("", "a", c)) for c in (plain, clips.encoded(plain, container, codec, rate))
    )
    assert len(opened) == pytest.approx(len(original), abs=1600)
    assert numpy.std(opened) == pytest.approx(numpy.std(original), rel=0.2)
