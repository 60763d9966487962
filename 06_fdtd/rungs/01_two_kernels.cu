// One kernel updates H everywhere, then another updates E. A cell writes only its own value and
// reads only the other field's neighbours, so each kernel can work in place.
// Look for: two thirds of the copy ceiling at best. The kernels read six floats a cell between them
// and write three, so a step moves 36 bytes where the problem needs 24.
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

static void launch(const Fdtd2d *p, cudaStream_t stream) {
  const Grid g = p->grid;
  float *ez = p->end, *hx = ez + g.volume, *hy = hx + g.volume;
  dim3 tiles(ceil_div(g.nx, TILE_X), ceil_div(g.ny, TILE_Y)), block(TILE_X, TILE_Y);
  CUDA_CHECK(
      cudaMemcpyAsync(p->end, p->start, 3 * g.volume * sizeof(float), cudaMemcpyDefault, stream));
  for (int step = 0; step < p->steps; step++) {
    update_h_2d<<<count_tiles(tiles), block, 0, stream>>>(ez, hx, hy, g, p->courant, tiles);
    update_e_2d<<<count_tiles(tiles), block, 0, stream>>>(ez, hx, hy, g, p->courant, tiles);
  }
}

RUNG = {.problem = "fdtd2d", .idea = "one kernel for H, one for E", .launch = launch};
