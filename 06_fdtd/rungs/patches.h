// For the rungs that take several steps in one pass. A block marches up through the planes, and
// each of its threads holds a patch of each: two cells wide and ROWS high.
#pragma once
#include "../../common/tiles.h"
#include "../curl.h"

// Each step spoils one more cell on every side of a tile, so that much of it is halo.
enum { HALO = 4, THREADS_X = 16, TILE_X = 2 * THREADS_X - 2 * HALO };

#define FOR_EACH_ROW(r) _Pragma("unroll") for (int r = 0; r < ROWS; r++)
#define FOR_EACH_CELL(r, c) FOR_EACH_ROW(r) _Pragma("unroll") for (int c = 0; c < 2; c++)

template <int ROWS>
struct Patch {
  float3 at[ROWS][2];
};

// The cells that a block must write: from `from` up to, but not including, `to`.
typedef struct {
  int3 from, to;
} Box;

// Where a thread's patch lies, and which of its rows are inside the grid, and inside the box.
template <int ROWS>
struct Place {
  int x, y;
  bool inside[ROWS], owned[ROWS];
};

template <int ROWS>
static inline __device__ Place<ROWS> place_in(Box box, Grid g) {
  Place<ROWS> me = {box.from.x - HALO + 2 * (int)threadIdx.x,
                    box.from.y - HALO + ROWS * (int)threadIdx.y};
  FOR_EACH_ROW(r) {
    int x = me.x, y = me.y + r;
    me.inside[r] = x >= 0 && x < g.nx && y >= 0 && y < g.ny;
    me.owned[r] = x >= box.from.x && x < box.to.x && y >= box.from.y && y < box.to.y;
  }
  return me;
}

// `field` is the first of three grids. Outside them, and where the plane is not wanted, it is zero.
template <int ROWS>
static inline __device__ Patch<ROWS> load_patch(const float *field, Grid g, const Place<ROWS> &me,
                                                int z, bool wanted) {
  Patch<ROWS> patch = {};
  FOR_EACH_ROW(r) {
    if (!wanted || !me.inside[r]) continue;
    const float2 *at = (const float2 *)&field[index_of(g, me.x, me.y + r, z)];
    float2 xs = at[0], ys = at[g.volume / 2], zs = at[g.volume];
    patch.at[r][0] = make_float3(xs.x, ys.x, zs.x);
    patch.at[r][1] = make_float3(xs.y, ys.y, zs.y);
  }
  return patch;
}

// In a row of odd length, the last thread's second cell is padding. This is apart from the load, so
// that nothing has to wait for that.
template <int ROWS>
static inline __device__ void clear_padding(Patch<ROWS> *patch, Grid g, const Place<ROWS> &me) {
  FOR_EACH_ROW(r) {
    if (me.x + 1 == g.nx) patch->at[r][1] = {};
  }
}

// __stcs() is a store that tells the caches that the value will not be wanted soon.
template <int ROWS>
static inline __device__ void store_patch(float *field, Grid g, const Place<ROWS> &me, int z,
                                          const Patch<ROWS> &patch) {
  FOR_EACH_ROW(r) {
    if (!me.owned[r]) continue;
    const float3 *pair = patch.at[r];
    float2 *at = (float2 *)&field[index_of(g, me.x, me.y + r, z)];
    __stcs(&at[0], make_float2(pair[0].x, pair[1].x));
    __stcs(&at[g.volume / 2], make_float2(pair[0].y, pair[1].y));
    __stcs(&at[g.volume], make_float2(pair[0].z, pair[1].z));
  }
}

// Each cell's neighbours, as far as a curl needs them: H to the west and south, E to the east and
// north. Those inside the patch are only other names for its registers.
template <int ROWS>
struct Neighbours {
  Patch<ROWS> west, south, east, north;
};

// Along x by shuffle, along y through shared memory. At the tile's edge any value will do, since it
// is spoilt anyway. Two buffers take turns, which saves a second barrier.
template <int ROWS, int THREADS_Y>
static inline __device__ Neighbours<ROWS> exchange(const Patch<ROWS> &h, const Patch<ROWS> &e,
                                                   int turn) {
  __shared__ float4 tops[2][THREADS_Y][THREADS_X], bottoms[2][THREADS_Y][THREADS_X];
  const int x = threadIdx.x, y = threadIdx.y;
  const float3 *top = h.at[ROWS - 1], *bottom = e.at[0];
  tops[turn][y][x] = make_float4(top[0].x, top[1].x, top[0].z, top[1].z);
  bottoms[turn][y][x] = make_float4(bottom[0].x, bottom[1].x, bottom[0].z, bottom[1].z);
  Neighbours<ROWS> n;
  FOR_EACH_ROW(r) {
    float3 last = h.at[r][1], first = e.at[r][0];
    n.west.at[r][0] = {0, __shfl_up_sync(~0u, last.y, 1), __shfl_up_sync(~0u, last.z, 1)};
    n.west.at[r][1] = h.at[r][0];
    n.east.at[r][0] = e.at[r][1];
    n.east.at[r][1] = {0, __shfl_down_sync(~0u, first.y, 1), __shfl_down_sync(~0u, first.z, 1)};
  }
  __syncthreads();
  float4 south = tops[turn][max(y - 1, 0)][x],
         north = bottoms[turn][min(y + 1, (int)blockDim.y - 1)][x];
  n.south.at[0][0] = make_float3(south.x, 0, south.z);
  n.south.at[0][1] = make_float3(south.y, 0, south.w);
  n.north.at[ROWS - 1][0] = make_float3(north.x, 0, north.z);
  n.north.at[ROWS - 1][1] = make_float3(north.y, 0, north.w);
  FOR_EACH_CELL(r, c) {
    if (r + 1 < ROWS) n.south.at[r + 1][c] = h.at[r][c], n.north.at[r][c] = e.at[r + 1][c];
  }
  return n;
}
