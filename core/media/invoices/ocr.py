"""The boxes of text and the QR codes in a picture, with PaddleOCR's models and ZXing."""

import cmath
import statistics
import threading
from functools import lru_cache
from typing import Any

from PIL import Image, ImageFilter, ImageOps

from core.media import limits, models
from core.media.invoices.layout import Box

LONGEST_SIDE = 2000
UPRIGHT_SCORE = 0.85
UPRIGHT_CHARACTERS = 30

_reading = threading.Lock()  # One picture at a time bounds memory, and the models are loaded once.

Corners = list[complex]  # Clockwise from the top left.
Line = tuple[str, float, Corners]


def boxes_in(picture: Image.Image, deadline: limits.Deadline) -> list[Box]:
    """Whichever way up it is."""
    models.require("ocr")
    picture = picture.copy()
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    attempts = [_lines(picture)]
    is_sideways = sum(len(line[0]) * (-1 if _is_level(line) else 1) for line in attempts[0]) > 0
    for turn in (90, 270) if is_sideways else (180,):
        if _reads_well(attempts[-1]):
            break
        deadline.check()
        attempts.append(_lines(picture.rotate(turn, expand=True)))
    return _straightened([line for line in max(attempts, key=_legible) if _is_level(line)])


def codes_in(picture: Image.Image) -> list[str]:
    import zxingcpp

    grey = picture.convert("L")
    for attempt in range(2):
        if attempt:
            enlarged = ImageOps.contain(grey, (3000, 3000), Image.Resampling.BICUBIC)
            grey = ImageOps.autocontrast(enlarged.filter(ImageFilter.UnsharpMask(4, 200)))
        if found := zxingcpp.read_barcodes(grey, formats=zxingcpp.BarcodeFormat.QRCode):
            return [code.text for code in found]
    return []


@lru_cache(maxsize=1)
def loaded(chosen: models.Models) -> Any:
    from rapidocr import RapidOCR

    # Its classifier turns single lines over, at times wrongly. The whole picture is turned instead.
    settings: dict[str, Any] = {"Global.log_level": "error", "Global.use_cls": False, "Global.text_score": 0.0}
    settings["EngineConfig.onnxruntime.intra_op_num_threads"] = models.threads()
    if folder := chosen.ocr_folder():
        settings |= {"Det.model_path": str(folder / "det.onnx"), "Rec.model_path": str(folder / "rec.onnx")}
    try:
        return RapidOCR(params=settings)
    except Exception as error:  # onnxruntime's errors have no root of their own.
        raise models.ModelMissing(f"The OCR models cannot be used: {error}") from None


def _lines(picture: Image.Image) -> list[Line]:
    with _reading:
        try:
            engine = loaded(models.chosen())
        except models.ModelMissing as error:
            raise models.unavailable("ocr", error) from None
        read = engine(picture)
    if not getattr(read, "txts", None):
        return []
    corners = ([complex(float(x), float(y)) for x, y in box] for box in read.boxes)
    # A score of exactly 1 is kept for a PDF's own text.
    return list(zip(read.txts, (min(float(score), 0.9999) for score in read.scores), corners, strict=True))


def _is_level(line: Line) -> bool:
    """A form's captions run down its side, and are of no use."""
    text, _, (first, second, _, last) = line
    return abs(second - first) > abs(last - first) * (0.8 if len(text) > 1 else 0.5)


def _legible(lines: list[Line]) -> int:
    return sum(len(line[0]) for line in lines if line[1] >= UPRIGHT_SCORE and _is_level(line))


def _reads_well(lines: list[Line]) -> bool:
    return _legible(lines) >= max(UPRIGHT_CHARACTERS, 0.75 * sum(len(text) for text, _, _ in lines))


def _straightened(lines: list[Line]) -> list[Box]:
    edges = sorted((corners[1] - corners[0] for _, _, corners in lines), key=abs, reverse=True)
    if not edges:
        return []
    back = cmath.rect(1, -statistics.median(map(cmath.phase, edges[: len(edges) // 3 + 1])))
    boxes = []
    for text, score, corners in lines:
        middle = sum(corners) / 4 * back
        width, height = abs(corners[1] - corners[0]), abs(corners[3] - corners[0])
        boxes.append(Box(text, middle.real - width / 2, middle.real + width / 2, middle.imag, height, score))
    return boxes
