"""Animates a slice of the field, with the scene's shapes outlined."""

from __future__ import annotations

import io

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import FuncNorm, ListedColormap
from matplotlib.ticker import EngFormatter
from PIL import Image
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


def draw_movie(title: str, sketch: Sketch, view: View) -> bytes:
    width, height = view.pixels
    materials = sketch.floats[: width * height].reshape(height, width)
    records = sketch.floats[width * height :].reshape(-1, 1 + width * height).astype(float)
    frames = records[:, 1:].reshape(-1, height, width) / sketch.spacing[view.normal]
    pixel = np.array([sketch.spacing[a] for a in view.axes]) * view.stride
    extent = (0, width * pixel[0], 0, height * pixel[1])

    shape = np.clip(extent[3] / extent[1], 1 / 4, 3)  # a very thin domain is stretched
    figure = new_figure(title, 8, 1.7 + min(5.2 * shape, 6))
    axes = figure.add_subplot()
    # A material fills its cell, and a field lies at the cell's corner.
    dx, dy = pixel / 2
    at_corners = (-dx, extent[1] - dx, -dy, extent[3] - dy)
    field = axes.imshow(frames[0], "RdBu_r", scale_for(frames), origin="lower", extent=at_corners)
    metal = np.ma.masked_not_equal(materials, PEC)
    axes.imshow(metal, ListedColormap([INK]), origin="lower", extent=extent, interpolation="none")
    axes.add_collection(outline(materials, pixel))
    mark_points(axes, sketch, view)
    axes.set(xlabel=f"{'xyz'[view.axes[0]]} (m)", ylabel=f"{'xyz'[view.axes[1]]} (m)")
    axes.set(xlim=extent[:2], ylim=extent[2:], aspect="auto", box_aspect=shape)
    axes.locator_params("x", nbins=5 if shape < 2 else 2)
    axes.locator_params("y", nbins=5 if shape > 0.5 else 3)
    ticks = [field.get_clim()[1] * share for share in (-1, -0.25, 0, 0.25, 1)]
    figure.colorbar(field, ticks=ticks, format=EngFormatter("V/m", places=1))

    pictures: list[Image.Image] = []
    for time, frame in zip(records[:, 0], frames):
        field.set_data(frame)
        moment = EngFormatter("s", places=2)(time)
        axes.set_title(f"E{'xyz'[view.normal]} at {moment}", loc="right", fontweight="normal")
        drawn = io.BytesIO()
        figure.savefig(drawn, format="png", pil_kwargs={"compress_level": 0})
        figure.set_layout_engine("none")  # or the axes would shift from frame to frame
        picture = Image.open(drawn).convert("RGB")
        # The colour bar puts every colour in the first frame, so all can share its palette.
        palette = pictures[0] if pictures else picture.quantize(COLOURS, Image.Quantize.MAXCOVERAGE)
        pictures.append(picture.quantize(palette=palette, dither=Image.Dither.NONE))
    gif = io.BytesIO()
    pictures[0].save(
        gif, "GIF", save_all=True, append_images=pictures[1:], duration=FRAME_MS, loop=0
    )
    return gif.getvalue()
