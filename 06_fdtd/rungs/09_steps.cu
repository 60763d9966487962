// One step in a pass can never beat the copy ceiling. So, as for heat, the march carries several
// time levels in registers, each one plane behind the last, and writes only the final one.
// Look for: well over 100% of the copy ceiling, although 40% of each tile is halo.
#include "../../common/waves.h"
#include "../yee.h"
#include "pairs.h"

// The tallest block whose levels still fit in the registers.
enum { THREADS_Y = 40, TILE_Y = THREADS_Y - 2 * HALO };

template <int STEPS>
static __global__ void __launch_bounds__(THREADS_Y *THREADS_X, 1)
    fdtd_steps(const float *__restrict__ old, float *__restrict__ state, Grid g, float courant,
               dim3 tiles, int length) {
  int3 tile = this_tile(tiles), from = {tile.x * TILE_X, tile.y * TILE_Y, tile.z * length};
  const Box box = {
      from, {min(from.x + TILE_X, g.nx), min(from.y + TILE_Y, g.ny), min(from.z + length, g.nz)}};
  const Place me = place_in(box, g);
  const int first = max(box.from.z - STEPS, 0), end = min(box.to.z + STEPS, g.nz);
  const bool by_wall = me.x <= 0 || me.x + 2 > g.nx || me.y <= 0 || me.y >= g.ny;

  // Level t holds the E that it will advance next, and the H that it made last.
  Pair held_e[STEPS] = {}, held_h[STEPS] = {};
  Pair coming_e = load_pair(old, g, me, first, true), coming_h = {};
  Neighbours n = {};
#pragma unroll 1
  for (int z = first; z < box.to.z + STEPS; z++) {
    Pair up = coming_e, h = coming_h;
    clear_padding(&up, g, me);
    coming_e = load_pair(old, g, me, z + 1, z + 1 < end);
    coming_h = load_pair(old + HX * g.volume, g, me, z, z + 1 < box.to.z + STEPS && z < end);
#pragma unroll
    for (int t = 0; t < STEPS; t++) {
      const int plane = z - 1 - t;
      const Pair e = held_e[t], down = held_h[t];
      FOR_BOTH(c) {
        h.at[c] = next_h(h.at[c], e.at[c], n.east.at[c], n.north.at[c], up.at[c], courant);
      }
      held_e[t] = up, held_h[t] = h;
      // One barrier serves this level's H and the next level's E.
      n = exchange<THREADS_Y>(h, held_e[(t + 1) % STEPS], (z * STEPS + t) & 1);
      FOR_BOTH(c) {
        up.at[c] = next_e(e.at[c], h.at[c], n.west.at[c], n.south.at[c], down.at[c], courant);
      }
      if (by_wall || plane <= 0 || plane >= g.nz) {
        FOR_BOTH(c) {
          bool inside = me.inside && me.x + c < g.nx && plane >= 0 && plane < g.nz;
          up.at[c] = inside ? apply_walls(up.at[c], me.x + c, me.y, plane) : float3{};
        }
      }
      h = down;  // the next level works one plane lower, and this level's new E is its `up`
    }
    if (z - STEPS < box.from.z) continue;
    store_pair(state, g, me, z - STEPS, up);
    // H's planes follow E's. Written with a pointer to H, this line makes nvcc 13.0 spill
    // registers.
    store_pair(state, g, me, z - STEPS + HX * g.nz, held_h[STEPS - 1]);
  }
}

// The steps are shared evenly among as few passes as can take them.
static void launch(const Fdtd3d *p, cudaStream_t stream) {
  void (*const kernels[HALO])(const float *, float *, Grid, float, dim3, int) = {
      fdtd_steps<1>, fdtd_steps<2>, fdtd_steps<3>, fdtd_steps<4>};
  const Grid g = p->grid;
  // A thin grid needs no more rows than it and its halo have, rounded up to whole warps.
  const dim3 block(THREADS_X, min((int)THREADS_Y, 2 * (int)ceil_div(g.ny + 2 * HALO, 2)));
  const float *old = p->start;
  for (int left = p->steps, passes = ceil_div(left, HALO); passes > 0; passes--) {
    float *state = passes % 2 ? p->end : p->spare;
    int steps = ceil_div(left, passes);
    auto kernel = kernels[steps - 1];
    dim3 tiles(ceil_div(g.nx, TILE_X), ceil_div(g.ny, TILE_Y));
    int wave = blocks_in_a_wave((const void *)kernel, block.x * block.y);
    int length = best_length(g.nz, count_tiles(tiles), wave, steps);
    tiles.z = ceil_div(g.nz, length);
    kernel<<<count_tiles(tiles), block, 0, stream>>>(old, state, g, p->courant, tiles, length);
    old = state;
    left -= steps;
  }
}

RUNG = {.problem = "fdtd3d", .idea = "4 steps per pass", .launch = launch, .kind = SUMMIT};
