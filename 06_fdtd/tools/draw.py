"""Draws the pictures of a scene that has been run."""

from __future__ import annotations

import argparse
import os
import sys
import textwrap
import warnings
from pathlib import Path

from movie import draw_movie
from sketch import read_sketch
from traces import draw_traces


def publish(picture: bytes | None, path: Path) -> None:
    """Replaces an old picture in one step, or not at all."""
    if picture is None:
        if path.exists():
            print(f"warning: {path} is not from this run, and is left as it is", file=sys.stderr)
        return
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(picture)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    print(f"Wrote {path}", flush=True)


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
    count = len(sketch.receivers)
    publish(draw_traces(title, given.folder, count) if count else None, traces)
    publish(draw_movie(title, sketch, sketch.view) if sketch.view else None, movie)


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
