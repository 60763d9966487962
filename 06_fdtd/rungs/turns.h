// For the rungs that update both fields in one kernel.
#pragma once
#include "../../common/tiles.h"
#include "../yee.h"

// A cell's new H, from the old state alone.
static inline __device__ float3 new_h(const float *old, Grid g, float courant, int x, int y,
                                      int z) {
  float3 h = load_field(old, HX, g, x, y, z), e = load_field(old, EX, g, x, y, z);
  float3 east = load_field(old, EX, g, x + 1, y, z);
  float3 north = load_field(old, EX, g, x, y + 1, z);
  float3 up = load_field(old, EX, g, x, y, z + 1);
  return next_h(h, e, east, north, up, courant);
}

typedef void Step(const float *old, float *state, Grid g, float courant, dim3 tiles);

// Other blocks still need the old state, so a step cannot work in place. Two buffers take turns,
// in the order that puts the last step in `end`.
static inline void launch_in_turns(Step *step, dim3 tiles, dim3 block, const Fdtd3d *p,
                                   cudaStream_t stream) {
  const float *old = p->start;
  for (int left = p->steps; left > 0; left--) {
    float *state = left % 2 ? p->end : p->spare;
    step<<<count_tiles(tiles), block, 0, stream>>>(old, state, p->grid, p->courant, tiles);
    old = state;
  }
}
