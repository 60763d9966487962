"""Ranks the shapes of a block for a naive stencil kernel, without running anything."""

from __future__ import annotations

from math import ceil

Shape = tuple[int, int]

# The shapes that --sweep tries: powers of two, from one warp to the largest block.
SHAPES = [(2**i, 2**j) for i in range(11) for j in range(11) if 5 <= i + j <= 10]

# How far each stencil reaches along x, y and z.
REACH = {
    "derivative_x": (4, 0, 0),
    "derivative_y": (0, 4, 0),
    "heat2d": (1, 1, 0),
    "heat3d": (1, 1, 1),
}

SM_THREADS, SM_BLOCKS = 2048, 32  # an H100's limits; a T4 has half of each
WARP, SECTOR = 32, 8  # in floats


def occupancy(shape: Shape) -> float:
    """The share of an SM's threads that are at work. A block holds its place until its last warp
    ends, so on average one of the SM's blocks is half empty."""
    threads = shape[0] * shape[1]
    return (min(SM_BLOCKS, SM_THREADS // threads) - 0.5) * threads / SM_THREADS


def coalescing(shape: Shape) -> float:
    """One over the number of 128-byte lines that a warp's load touches: one per row."""
    return min(shape[0], WARP) / WARP


def reuse(shape: Shape, reach: tuple[int, int, int]) -> float:
    """The block's points, over the floats in all the sectors that it reads, halo included."""
    (x, y), (along_x, along_y, along_z) = shape, reach
    across = ceil(x / SECTOR)
    sectors = (across + 2 * ceil(along_x / SECTOR)) * y + across * 2 * (along_y + along_z * y)
    return x * y / (sectors * SECTOR)


def scores(problem: str) -> dict[Shape, float]:
    return {s: occupancy(s) * coalescing(s) * reuse(s, REACH[problem]) for s in SHAPES}


def best_quarter(problem: str) -> list[Shape]:
    score = scores(problem)
    return sorted(SHAPES, key=lambda shape: -score[shape])[: round(len(SHAPES) / 4)]
