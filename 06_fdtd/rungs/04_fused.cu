// Two passes bring every field in from memory twice. One kernel can do both, but E needs the new H
// of three neighbours, and a thread cannot wait for other blocks. So it works those out for itself.
// Look for: twice the loads, and yet less time on a large grid. The caches serve the repeats.
#include "turns.h"

enum { TILE_X = 64, TILE_Y = 4 };

static __global__ void fdtd_fused(const float *__restrict__ old, float *__restrict__ state, Grid g,
                                  float courant, dim3 tiles) {
  int3 tile = this_tile(tiles);
  int x = tile.x * TILE_X + threadIdx.x, y = tile.y * TILE_Y + threadIdx.y, z = tile.z;
  if (x >= g.nx || y >= g.ny) return;

  float3 e = load_field(old, EX, g, x, y, z), h = new_h(old, g, courant, x, y, z);
  float3 west = new_h(old, g, courant, x - 1, y, z);
  float3 south = new_h(old, g, courant, x, y - 1, z);
  float3 down = new_h(old, g, courant, x, y, z - 1);
  store_field(state, HX, g, x, y, z, h);
  store_field(state, EX, g, x, y, z,
              apply_walls(next_e(e, h, west, south, down, courant), x, y, z));
}

static void launch(const Fdtd3d *p, cudaStream_t stream) {
  const Grid g = p->grid;
  dim3 tiles(ceil_div(g.nx, TILE_X), ceil_div(g.ny, TILE_Y), g.nz);
  launch_in_turns(fdtd_fused, tiles, dim3(TILE_X, TILE_Y), p, stream);
}

RUNG = {.problem = "fdtd3d", .idea = "H and E in one pass", .launch = launch};
