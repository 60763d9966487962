// Along y and z each lane has a pencil of its own, so it could as well keep it in registers. Here a
// thread marches along the axis and keeps what it has passed, so each step needs one new value. The
// warp still lies along x, so its loads stay coalesced.
// Look for: two loads per point, one for the march and one for its halo, and no shared loads.
#include "../../common/tiles.h"
#include "../derivative.h"

enum { THREADS = 128, MARCH = 8 };

static __global__ void derivative_march(Derivative p, dim3 tiles) {
  int3 tile = this_tile(tiles);  // along x, along the axis, and along the remaining one
  int x = tile.x * THREADS + threadIdx.x, start = tile.y * MARCH;
  if (x >= p.grid.nx) return;
  size_t line = line_at(p, x, tile.z);

  // Unrolled, the array lives in registers, and all the loads are in flight together.
  float passed[MARCH + 2 * RADIUS];
  int position = wrap(start - RADIUS, p.extent);
#pragma unroll
  for (int i = 0; i < MARCH + 2 * RADIUS; i++) {
    passed[i] = p.f[line + position * p.stride];
    if (++position == p.extent) position = 0;
  }
#pragma unroll
  for (int i = 0; i < MARCH; i++) {
    if (start + i < p.extent) p.df[line + (start + i) * p.stride] = stencil(p.weight, &passed[i]);
  }
}

static void launch(const Derivative *p, cudaStream_t stream) {
  dim3 tiles(ceil_div(p->grid.nx, THREADS), ceil_div(p->extent, MARCH), layers(*p));
  derivative_march<<<count_tiles(tiles), THREADS, 0, stream>>>(*p, tiles);
}

RUNG = {
    .problem = "derivative_[yz]", .idea = "march along the axis in registers", .launch = launch};
