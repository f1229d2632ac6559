import io
import os
import subprocess
import sys
from pathlib import Path

import av
import pytest

from core.errors import Refused
from core.exchange import Exchange
from core.media import limits, models
from core.media.recordings import RATE, samples_of
from core.media.speech import transcribe
from core.media.uploads import upload_of
from core.policy.viewer import viewer_for
from tests.core.compiler.company import REP, WEDNESDAY
from tests.fixtures_sheets import send
from tests.invoice_making import Bill, picture_of, saved
from tests.models.clips import FORMATS, amr, hiss, wav
from tests.workers.test_invoices import rig  # noqa: F401


@pytest.fixture
def hear(demo_company):
    viewer = viewer_for(demo_company.catalog, demo_company.directory.person(REP))
    exchange = Exchange(demo_company.interpreter, viewer, demo_company.catalog.calendar, WEDNESDAY)
    return lambda content: transcribe(exchange, upload_of("", "clip", content))


@pytest.mark.parametrize("kind", FORMATS)
def test_mandarin_in_each_format(hear, kind):
    heard = hear(FORMATS[kind](wav("上个月的合同金额", "zh")))
    assert "上个月" in heard
    assert "合同金额" in heard


def test_english_is_answered_and_shown_in_a_chinese_catalog(rig):  # noqa: F811
    [card] = send(rig, REP, "", {"voice.amr": amr(wav("How many customers do I have", "en"))})
    assert "I heard: “How many customers do I have" in card.text
    assert card.block("facts") or card.block("grid")


def test_a_photo_then_a_spoken_order(rig):  # noqa: F811
    send(rig, REP, "", {"a.jpg": saved(picture_of(Bill(has_code=True)), "JPEG")})
    [card] = send(rig, REP, "", {"voice.m4a": FORMATS["m4a"](wav("这张发票记到预付款", "zh"))})
    assert "听到的是：“这张发票" in card.text
    assert "12,345.00" in card.text
    assert card.buttons("confirm")


def test_pauses_in_amr_keep_their_length():
    recording = wav("hello there", "en")
    with pytest.raises(av.FFmpegError), av.open(io.BytesIO(amr(recording))) as container:
        list(container.decode())
    plain, paused = (len(samples_of(upload_of("", "", each))) / RATE for each in (recording, amr(recording)))
    assert paused == pytest.approx(plain + 2, abs=0.1)


@pytest.mark.parametrize("loudness", [0, 0.2])
def test_silence_and_noise_are_no_words(hear, loudness):
    assert hear(hiss(3, loudness)) == ""


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (lambda: hiss(limits.MOST_SECONDS + 1, 0), "file.limit.seconds"),
        (lambda: FORMATS["m4a"](hiss(1, 0.1))[:400], "file.unreadable.damaged"),
        (lambda: wav("hello", "en"), "model.unavailable.voice"),
    ],
)
def test_refusals_name_their_cause(hear, tmp_path, content, why):
    models.use(models.Models(speech=str(tmp_path), cache=tmp_path / "cache"))
    with pytest.raises(Refused) as refused:
        hear(content())
    assert refused.value.reason.key == why


def test_the_command_loads_both_from_folders_and_leaves_no_device_id(tmp_path):
    import rapidocr

    (ocr := tmp_path / "ocr").mkdir()
    (home := tmp_path / "home").mkdir()
    for part in ("det", "rec"):
        [file] = Path(rapidocr.__file__).parent.glob(f"models/*_{part}_*.onnx")
        (ocr / f"{part}.onnx").symlink_to(file)
    settings = {"SOURCE_URL": "sqlite:///a", "OCR_MODEL": ocr, "SPEECH_MODEL": models.chosen().speech_folder()}
    environment = {"HOME": str(home), "PATH": os.environ["PATH"]} | {f"FENFU_{k}": str(v) for k, v in settings.items()}
    done = subprocess.run([sys.executable, "-m", "fenfu", "models"], env=environment, capture_output=True, text=True)
    assert f"Pictures: ready, with {ocr}" in done.stdout, done.stderr
    assert "Speech: ready" in done.stdout
    assert list(home.iterdir()) == []
