// For the two rungs that hand H on through shared memory: how a block covers its tile.
#pragma once
#include "turns.h"

// A block owns TILE_X x TILE_Y cells in each of MARCH planes. It also has threads for the halo: the
// row before the tile and the column before it.
enum { TILE_X = 32, TILE_Y = 14, MARCH = 32, THREADS = (TILE_X + 1) * (TILE_Y + 1) };

// A thread's place in the tile, where row 0 and column 0 are the halo. Column 0 goes to the last
// threads, so that each of the other warps covers one aligned row.
static inline __device__ int2 place_in_tile(int thread) {
  const int in_rows = TILE_X * (TILE_Y + 1);
  if (thread >= in_rows) return make_int2(0, thread - in_rows);
  return make_int2(thread % TILE_X + 1, thread / TILE_X);
}

static inline void launch_marches(Step *step, const Fdtd3d *p, cudaStream_t stream) {
  const Grid g = p->grid;
  dim3 tiles(ceil_div(g.nx, TILE_X), ceil_div(g.ny, TILE_Y), ceil_div(g.nz, MARCH));
  launch_in_turns(step, tiles, THREADS, p, stream);
}
