"""Animates a slice of the field, with the scene's shapes outlined."""

from __future__ import annotations

import io

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import LineCollection
from matplotlib.colors import FuncNorm, ListedColormap
from matplotlib.font_manager import findfont
from matplotlib.ticker import EngFormatter
from PIL import Image, ImageDraw, ImageFont
from sketch import Sketch, View

from common.apply import Floats
from plots.style import INK, new_figure

PEC = 1  # as in model.h
FRAME_MS, COLOURS = 60, 48


def scale_for(frames: Floats) -> FuncNorm:
    """By the square root, so that a faint echo shows. Next to a dipole it is off the scale."""
    seen = np.abs(frames[np.isfinite(frames) & (frames != 0)])
    limit = float(np.percentile(seen, 99.7)) if seen.size else 1.0
    return FuncNorm(
        (lambda v: np.sign(v) * np.sqrt(np.abs(v)), lambda v: v * np.abs(v)), -limit, limit
    )


def outline(materials: Floats, pixel: Floats) -> LineCollection:
    """A short line between each two pixels that differ."""
    beside = np.argwhere(materials[:, 1:] != materials[:, :-1])[:, None, ::-1]
    above = np.argwhere(materials[1:] != materials[:-1])[:, None, ::-1]
    lines = np.concatenate(
        [beside + np.array([[1, 0], [1, 1]]), above + np.array([[0, 1], [1, 1]])]
    )
    return LineCollection(list(lines * pixel), colors=INK, linewidths=1)


def mark_points(axes: Axes, sketch: Sketch, view: View) -> None:
    for points, marker in ((sketch.dipoles, "*"), (sketch.receivers, "v")):
        in_view = [point for point in points if point[view.normal] == view.position]
        x, y = ([point[a] * sketch.spacing[a] for point in in_view] for a in view.axes)
        axes.plot(
            x, y, marker, color=INK, markerfacecolor="white", markersize=9 if len(x) < 30 else 2
        )


def draw_stage(
    title: str, sketch: Sketch, view: View, materials: Floats, colours: ScalarMappable
) -> tuple[Image.Image, list[int]]:
    """All that stays still, see-through where the field goes. Also that place, in pixels."""
    pixel = np.array([sketch.spacing[a] for a in view.axes]) * view.stride
    width, height = pixel * view.pixels
    shape = np.clip(height / width, 1 / 4, 3)  # a very thin domain is stretched
    figure = new_figure(title, 8, 1.7 + min(5.2 * shape, 6))
    axes = figure.add_subplot()
    metal, extent = np.ma.masked_not_equal(materials, PEC), (0, width, 0, height)
    axes.imshow(metal, ListedColormap([INK]), origin="lower", extent=extent, interpolation="none")
    axes.add_collection(outline(materials, pixel))
    mark_points(axes, sketch, view)
    axes.set(xlabel=f"{'xyz'[view.axes[0]]} (m)", ylabel=f"{'xyz'[view.axes[1]]} (m)")
    axes.set(xlim=(0, width), ylim=(0, height), aspect="auto", box_aspect=shape, title=" ")
    axes.locator_params("x", nbins=5 if shape < 2 else 2)
    axes.locator_params("y", nbins=5 if shape > 0.5 else 3)
    ticks = [colours.get_clim()[1] * share for share in (-1, -0.25, 0, 0.25, 1)]
    figure.colorbar(colours, ax=axes, ticks=ticks, format=EngFormatter("V/m", places=1))

    png = io.BytesIO()
    figure.savefig(png, format="png", transparent=True)
    stage = Image.open(png)
    left, bottom, right, top = np.multiply(axes.get_position().extents, stage.size * 2)
    return stage, [round(n) for n in (left, stage.height - top, right, stage.height - bottom)]


def draw_movie(title: str, sketch: Sketch, view: View) -> bytes:
    width, height = view.pixels
    materials = sketch.floats[: width * height].reshape(height, width)
    records = sketch.floats[width * height :].reshape(-1, 1 + width * height).astype(float)
    frames = records[:, 1:].reshape(-1, height, width) / sketch.spacing[view.normal]
    colours = ScalarMappable(scale_for(frames), "RdBu_r")
    stage, (left, top, right, bottom) = draw_stage(title, sketch, view, materials, colours)
    font = ImageFont.truetype(findfont("DejaVu Sans"), 22)

    pictures: list[Image.Image] = []
    for time, frame in zip(records[:, 0], frames):
        # A material fills its cell, but a field lies at the corner: half a cell further back.
        values = Image.fromarray(np.pad(frame[::-1], ((1, 0), (0, 1)), "edge").astype(np.float32))
        values = values.resize(
            (right - left, bottom - top),
            Image.Resampling.BILINEAR,
            (0.5, 0.5, width + 0.5, height + 0.5),
        )
        picture = Image.new("RGB", stage.size, "white")
        picture.paste(Image.fromarray(colours.to_rgba(np.asarray(values), bytes=True)), (left, top))
        picture.paste(stage, mask=stage)
        label = f"E{'xyz'[view.normal]} at {EngFormatter('s', places=2)(time)}"
        ImageDraw.Draw(picture).text((right, top - 8), label, INK, font, anchor="rs")
        # The colour bar puts every colour in the first frame, so all can share its palette.
        palette = pictures[0] if pictures else picture.quantize(COLOURS, Image.Quantize.MAXCOVERAGE)
        pictures.append(picture.quantize(palette=palette, dither=Image.Dither.NONE))
    gif = io.BytesIO()
    pictures[0].save(
        gif, "GIF", save_all=True, append_images=pictures[1:], duration=FRAME_MS, loop=0
    )
    return gif.getvalue()
