"""Whether two pictures look alike, after scaling and compression. Two invoices on one form do too."""

from PIL import Image, ImageOps

SIDE = 16
ALIKE_WITHIN = 24  # Of 256 bits.


def fingerprint_of(picture: Image.Image) -> str:
    """One bit for each cell of a grid: whether it is darker than most."""
    cells = ImageOps.grayscale(picture).convert("F").resize((SIDE, SIDE), Image.Resampling.BOX)
    shades = memoryview(cells.tobytes()).cast("f").tolist()
    threshold = sum(shades) / len(shades)
    return f"{sum((shade < threshold) << place for place, shade in enumerate(shades)):064x}"


def look_alike(first: str, second: str) -> bool:
    return bool(first and second) and (int(first, 16) ^ int(second, 16)).bit_count() <= ALIKE_WITHIN
