"""The layout of the bar charts: a bar for each rung, under a heading for each case."""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .results import Row, by_lesson
from .style import INK, new_figure, plain

INCHES_PER_LINE = 0.36
BACKING = {"facecolor": "white", "edgecolor": "none", "pad": 1}


def count_lines(rows: list[Row]) -> int:
    charted = [row for row in rows if row.figures]
    return max(1, len(charted) + len({row.case for row in charted}))


def draw_bars(
    axes: Axes,
    rows: list[Row],
    draw_bar: Callable[[Axes, int, Row], None],
    lines: int,
    name: Callable[[Row], str] = lambda row: row.rung,
) -> None:
    """Lays out headings and names, and leaves each row's bar to draw_bar."""
    ticks: dict[int, str] = {}
    y = 0
    for case, group in groupby(rows, lambda row: row.case):
        heading = plain(case)
        axes.text(
            0.01,
            y,
            heading,
            transform=axes.get_yaxis_transform(),
            va="center",
            style="italic",
            bbox=BACKING,
        )
        for row in group:
            y += 1
            ticks[y] = plain(name(row))
            draw_bar(axes, y, row)
        y += 1
    if not rows:
        axes.text(0.5, 0.5, "no verified result", transform=axes.transAxes, ha="center")
    axes.set_yticks(list(ticks), list(ticks.values()))
    axes.tick_params(axis="y", length=0)
    axes.set_ylim(lines - 0.4, -0.6)


def write_beside(axes: Axes, y: float, value: float, label: str) -> None:
    axes.annotate(label, (value, y), (5, 0), textcoords="offset points", va="center", bbox=BACKING)


def draw_ceiling(axes: Axes, ceiling: float | None, fastest: float | None, room: float) -> None:
    if ceiling:
        axes.axvline(ceiling, color=INK, linestyle="--", linewidth=1.5)
    axes.locator_params(axis="x", nbins=4)
    axes.xaxis.set_major_formatter("{x:,g}")
    axes.set_xlim(0, room * max(ceiling or 0, fastest or 0) or 1)


def lesson_panels(rows: list[Row], title: str) -> tuple[Figure, list[tuple[Axes, list[Row], int]]]:
    """A panel for each lesson, three across, with the number of lines that it has room for."""
    lessons = list(by_lesson(rows).values())
    across = min(3, len(lessons))
    heights = [
        max(map(count_lines, lessons[first : first + across]))
        for first in range(0, len(lessons), across)
    ]
    height = INCHES_PER_LINE * sum(heights) + 1.5 * len(heights) + 1.4
    figure = new_figure(title, max(13, 6.4 * across), height)
    grid = figure.add_gridspec(len(heights), across, height_ratios=heights, hspace=0.06)
    panels = []
    for i, lesson in enumerate(lessons):
        axes = figure.add_subplot(grid[i // across, i % across])
        axes.set_title(plain(lesson[0].lesson), loc="left")
        panels.append((axes, lesson, heights[i // across]))
    return figure, panels
