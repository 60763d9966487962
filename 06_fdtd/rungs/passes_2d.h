// The 2D kernels, which rungs 1 and 2 share: one for H and one for E, with a thread for each cell.
#pragma once
#include "../../common/tiles.h"
#include "../vacuum.h"

enum { TILE_X = 64, TILE_Y = 4 };

static __global__ void update_h_2d(const float *ez, float *hx, float *hy, Grid g, float courant,
                                   dim3 tiles) {
  int3 tile = this_tile(tiles);
  int x = tile.x * TILE_X + threadIdx.x, y = tile.y * TILE_Y + threadIdx.y;
  if (x >= g.nx || y >= g.ny) return;

  size_t i = index_of(g, x, y, 0);
  float here = ez[i], old_hx = hx[i], old_hy = hy[i];
  float east = x + 1 < g.nx ? ez[i + 1] : 0;
  float north = y + 1 < g.ny ? ez[i + g.pitch] : 0;
  hx[i] = old_hx - courant * (north - here);
  hy[i] = old_hy + courant * (east - here);
}

static __global__ void update_e_2d(float *ez, const float *hx, const float *hy, Grid g,
                                   float courant, dim3 tiles) {
  int3 tile = this_tile(tiles);
  int x = tile.x * TILE_X + threadIdx.x, y = tile.y * TILE_Y + threadIdx.y;
  if (x >= g.nx || y >= g.ny) return;

  size_t i = index_of(g, x, y, 0);
  bool on_wall = x == 0 || y == 0;
  ez[i] = on_wall ? 0 : ez[i] + courant * ((hy[i] - hy[i - 1]) - (hx[i] - hx[i - g.pitch]));
}

static void queue_steps(const Fdtd2d *p, int steps, cudaStream_t stream) {
  const Grid g = p->grid;
  float *ez = p->end, *hx = ez + g.volume, *hy = hx + g.volume;
  dim3 tiles(ceil_div(g.nx, TILE_X), ceil_div(g.ny, TILE_Y)), block(TILE_X, TILE_Y);
  for (int step = 0; step < steps; step++) {
    update_h_2d<<<count_tiles(tiles), block, 0, stream>>>(ez, hx, hy, g, p->courant, tiles);
    update_e_2d<<<count_tiles(tiles), block, 0, stream>>>(ez, hx, hy, g, p->courant, tiles);
  }
}

static void queue_start(const Fdtd2d *p, cudaStream_t stream) {
  size_t bytes = 3 * p->grid.volume * sizeof(float);
  CUDA_CHECK(cudaMemcpyAsync(p->end, p->start, bytes, cudaMemcpyDefault, stream));
}
