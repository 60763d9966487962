// The last rung asks for a plane, waits, and then works on it while memory stands idle. A load
// holds a thread up only when its value is used, so ask for the next plane before starting on this.
// Look for: the same traffic, closer to the copy ceiling.
#include "shared_tile.h"

static __global__ void __launch_bounds__(THREADS, 2)
    fdtd_prefetch(const float *__restrict__ old, float *__restrict__ state, Grid g, float courant,
                  dim3 tiles) {
  __shared__ float3 planes[2][TILE_Y + 1][TILE_X + 1];
  int3 tile = this_tile(tiles);
  int2 me = place_in_tile(threadIdx.x);
  int x = tile.x * TILE_X + me.x - 1, y = tile.y * TILE_Y + me.y - 1, bottom = tile.z * MARCH;
  bool owner = me.x > 0 && me.y > 0 && x < g.nx && y < g.ny;

  float3 down = {}, e = load_field(old, EX, g, x, y, bottom - 1);
  float3 coming_h = load_field(old, HX, g, x, y, bottom - 1);
  float3 coming_up = load_field(old, EX, g, x, y, bottom);
  for (int z = bottom - 1; z < min(bottom + MARCH, g.nz); z++) {
    float3 h = coming_h, up = coming_up;
    coming_h = load_field(old, HX, g, x, y, z + 1);
    coming_up = load_field(old, EX, g, x, y, z + 2);
    float3 east = load_field(old, EX, g, x + 1, y, z), north = load_field(old, EX, g, x, y + 1, z);
    h = next_h(h, e, east, north, up, courant);
    planes[z & 1][me.y][me.x] = h;
    __syncthreads();
    if (owner && z >= bottom) {
      float3 west = planes[z & 1][me.y][me.x - 1], south = planes[z & 1][me.y - 1][me.x];
      store_field(state, HX, g, x, y, z, h);
      store_field(state, EX, g, x, y, z,
                  apply_walls(next_e(e, h, west, south, down, courant), x, y, z));
    }
    down = h;
    e = up;
  }
}

static void launch(const Fdtd3d *p, cudaStream_t stream) {
  launch_marches(fdtd_prefetch, p, stream);
}

RUNG = {.problem = "fdtd3d", .idea = "load the next plane early", .launch = launch};
