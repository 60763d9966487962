// The fused kernel works out each new H four times. One of those is easy to spare: march upwards,
// as in lesson 05, and the H below is the last one that the thread made.
// Look for: a fifth fewer loads, and a little less time on a large grid.
#include "turns.h"

enum { TILE_X = 64, TILE_Y = 4, MARCH = 32 };

static __global__ void fdtd_march(const float *__restrict__ old, float *__restrict__ state, Grid g,
                                  float courant, dim3 tiles) {
  int3 tile = this_tile(tiles);
  int x = tile.x * TILE_X + threadIdx.x, y = tile.y * TILE_Y + threadIdx.y, bottom = tile.z * MARCH;
  if (x >= g.nx || y >= g.ny) return;

  float3 down = new_h(old, g, courant, x, y, bottom - 1);
  for (int z = bottom; z < min(bottom + MARCH, g.nz); z++) {
    float3 e = load_field(old, EX, g, x, y, z), h = new_h(old, g, courant, x, y, z);
    float3 west = new_h(old, g, courant, x - 1, y, z), south = new_h(old, g, courant, x, y - 1, z);
    store_field(state, HX, g, x, y, z, h);
    store_field(state, EX, g, x, y, z,
                apply_walls(next_e(e, h, west, south, down, courant), x, y, z));
    down = h;
  }
}

static void launch(const Fdtd3d *p, cudaStream_t stream) {
  const Grid g = p->grid;
  dim3 tiles(ceil_div(g.nx, TILE_X), ceil_div(g.ny, TILE_Y), ceil_div(g.nz, MARCH));
  launch_in_turns(fdtd_march, tiles, dim3(TILE_X, TILE_Y), p, stream);
}

RUNG = {.problem = "fdtd3d", .idea = "march along z", .launch = launch};
