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
    """Upright and opaque, in grey (8 or 16 bits) or RGB."""
    Image.MAX_IMAGE_PIXELS = MAX_PIXELS
    warnings.simplefilter("error", Image.DecompressionBombWarning)
    with path.open("rb") as file:  # given a name instead, Pillow scrambles a rotated TIFF
        picture = ImageOps.exif_transpose(Image.open(file))
    if picture.mode.startswith(("I", "F")):
        values = np.asarray(picture)
        if picture.mode == "F" or values.min() < 0 or values.max() >= 2**16:
            raise ValueError("its pixels are not whole numbers of 8 or 16 bits")
        return Image.fromarray(values.astype(np.uint16))
    opaque = Image.new("L" if picture.mode in ("1", "L", "LA") else "RGB", picture.size, "white")
    layer = picture.convert("RGBA")
    opaque.paste(layer, mask=layer)
    if picture.mode != "CMYK":
        opaque.info["icc_profile"] = picture.info.get("icc_profile")
    return opaque


def filtered(picture: Image.Image, name: str, kernels: Kernels) -> Image.Image:
    pixels = np.array(picture)
    colours, white = np.atleast_3d(pixels), np.iinfo(pixels.dtype).max
    planes = FILTERS[name](kernels, np.moveaxis(colours, -1, 0).astype(np.float32) / white)
    if np.isnan(planes).any():
        raise RungFailed("the rung left some pixels unwritten, or NaN")
    colours[...] = np.moveaxis(np.rint(planes.clip(0, 1) * white), 0, -1)
    return Image.fromarray(pixels)


def write_picture(picture: Image.Image, profile: bytes | None, path: Path, kind: str) -> None:
    encoded = io.BytesIO()  # so that a format which refuses the picture leaves an old file whole
    if picture.mode == "I;16" and kind not in ("PNG", "TIFF"):
        picture = Image.fromarray(np.rint(np.asarray(picture) / 257).astype(np.uint8))
    picture.save(encoded, kind, icc_profile=profile, **({"quality": 95} if kind == "JPEG" else {}))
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
        write_picture(result, picture.info.get("icc_profile"), target, file_format)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        sys.exit(f"error: {source} has more than {MAX_PIXELS:,} pixels")
    except MemoryError:
        sys.exit(f"error: cannot {step}: the host has too little memory")
    except (OSError, ValueError, SyntaxError, RungFailed) as error:
        sys.exit(f"error: cannot {step}: {getattr(error, 'strerror', None) or error}")
    print(f"Wrote {target}: {given.filter}, {result.width} x {result.height}")


if __name__ == "__main__":
    main()
