"""Reads a picture, has the lesson's kernels filter it, and writes the result."""

from __future__ import annotations

import argparse
import io
import sys
import warnings
from pathlib import Path

import numpy as np
from filters import FILTERS, Kernels
from PIL import Image, ImageOps

from common.apply import RungFailed

USAGE = "make -C 04_convolution image IN=photo.jpg FILTER=sobel OUT=edges.png"
MAX_PIXELS = 120_000_000


def read_picture(path: Path) -> Image.Image:
    """Upright, and in grey (8 or 16 bits) or RGB, with or without transparency."""
    Image.MAX_IMAGE_PIXELS = MAX_PIXELS
    warnings.simplefilter("error", Image.DecompressionBombWarning)
    with Image.open(path) as file:
        picture = ImageOps.exif_transpose(file)
    if picture.mode.startswith("I"):
        values = np.asarray(picture)
        if values.min() >= 0 and values.max() < 2**16:
            return Image.fromarray(values.astype(np.uint16))
    if picture.mode.startswith(("I", "F")):
        raise ValueError("its pixels are not whole numbers of 8 or 16 bits")
    if picture.mode == "CMYK":
        picture.info.pop("icc_profile", None)
    base = "L" if picture.mode in ("1", "L", "LA") else "RGB"
    transparent = "A" in picture.getbands() or "transparency" in picture.info
    return picture.convert(base + "A" * transparent)


def filtered(picture: Image.Image, name: str, kernels: Kernels) -> Image.Image:
    """Filters each colour, and leaves transparency as it is."""
    pixels = np.array(picture)
    colours = np.atleast_3d(pixels)[..., : 3 if picture.mode.startswith("RGB") else 1]
    white = np.iinfo(pixels.dtype).max
    planes = FILTERS[name](kernels, np.moveaxis(colours, -1, 0).astype(np.float32) / white)
    if np.isnan(planes).any():
        raise RungFailed("the rung left some pixels unwritten, or NaN")
    colours[...] = np.moveaxis(np.rint(planes.clip(0, 1) * white), 0, -1)
    result = Image.fromarray(pixels)
    result.info["icc_profile"] = picture.info.get("icc_profile")
    return result


def write_picture(picture: Image.Image, path: Path, file_format: str) -> None:
    encoded = io.BytesIO()  # so that a format which refuses the picture leaves an old file whole
    if picture.mode == "I;16" and file_format not in ("PNG", "TIFF"):
        picture = Image.fromarray(np.rint(np.asarray(picture) / 257).astype(np.uint8))
    picture.save(encoded, file_format, quality=95, icc_profile=picture.info["icc_profile"])
    path.write_bytes(encoded.getvalue())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("--program", "--folder", "--filter", "--rung", "source", "target"):
        parser.add_argument(name)
    given = parser.parse_args()
    if not given.source or not given.target:
        sys.exit(f"error: name both files, as in: {USAGE}")
    if given.filter not in FILTERS:
        sys.exit(f"error: FILTER is '{given.filter}', but must be one of {', '.join(FILTERS)}")
    source, target = (given.folder / Path(n).expanduser() for n in (given.source, given.target))
    file_format = Image.registered_extensions().get(target.suffix.lower(), "")
    if file_format not in Image.SAVE:
        sys.exit(f"error: cannot write {target}: end its name with a format, such as .png or .jpg")

    step = f"read {source}"
    try:
        picture = read_picture(source)
        if target.exists() and target.samefile(source):
            sys.exit("error: OUT is the same file as IN; choose another name, to keep the original")
        step = "filter the picture"
        result = filtered(picture, given.filter, Kernels(given.program, given.rung))
        step = f"write {target}"
        write_picture(result, target, file_format)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        sys.exit(f"error: {source} has more than {MAX_PIXELS:,} pixels")
    except MemoryError:
        sys.exit(f"error: cannot {step}: the host has too little memory")
    except (OSError, ValueError, SyntaxError, RungFailed) as error:
        sys.exit(f"error: cannot {step}: {getattr(error, 'strerror', None) or error}")
    print(f"Wrote {target}: {given.filter}, {result.width} x {result.height}")


if __name__ == "__main__":
    main()
