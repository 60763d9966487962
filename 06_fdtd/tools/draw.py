"""Draws the pictures of a scene that has been run."""

from __future__ import annotations

import argparse
import sys
import textwrap
import warnings
from pathlib import Path

from movie import draw_movie
from sketch import read_sketch
from traces import draw_traces


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sketch", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("name", help="stands in for a missing title")
    given = parser.parse_args()
    sketch = read_sketch(given.sketch)
    words = (sketch.title or given.name).encode(errors="replace").decode()
    title = textwrap.fill(words[:200], 48, max_lines=2, placeholder=" ...")
    warnings.filterwarnings("ignore", "Glyph")  # a letter that the font lacks is drawn as a box
    traces, movie = given.folder / "traces.png", given.folder / "movie.gif"
    try:
        if sketch.receivers:
            draw_traces(title, given.folder, len(sketch.receivers), traces)
            print(f"Wrote {traces}", flush=True)
        if sketch.view:
            draw_movie(title, sketch, sketch.view, movie)
            print(f"Wrote {movie}")
    except OSError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
