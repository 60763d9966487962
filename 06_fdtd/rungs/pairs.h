// For the rungs that take several steps in one pass. A block marches up through the planes, and
// each of its threads holds a pair of cells from each, which lie side by side along x.
#pragma once
#include "../../common/tiles.h"
#include "../curl.h"

// Each step spoils one more cell on every side of a tile, so that much of it is halo.
enum { HALO = 4, THREADS_X = 16, TILE_X = 2 * THREADS_X - 2 * HALO };

#define FOR_BOTH(c) _Pragma("unroll") for (int c = 0; c < 2; c++)

typedef struct {
  float3 at[2];
} Pair;

// The cells that a block must write: from `from` up to, but not including, `to`.
typedef struct {
  int3 from, to;
} Box;

// Where a thread's pair lies, and whether that is inside the grid, and inside the box.
typedef struct {
  int x, y;
  bool inside, owned;
} Place;

static inline __device__ Place place_in(Box box, Grid g) {
  int x = box.from.x - HALO + 2 * threadIdx.x, y = box.from.y - HALO + threadIdx.y;
  return {x, y, x >= 0 && x < g.nx && y >= 0 && y < g.ny,
          x >= box.from.x && x < box.to.x && y >= box.from.y && y < box.to.y};
}

// `field` is the first of three grids. Outside them, and where the plane is not wanted, it is zero.
static inline __device__ Pair load_pair(const float *field, Grid g, Place me, int z, bool wanted) {
  Pair pair = {};
  if (wanted && me.inside) {
    const float2 *at = (const float2 *)&field[index_of(g, me.x, me.y, z)];
    float2 xs = at[0], ys = at[g.volume / 2], zs = at[g.volume];
    pair.at[0] = make_float3(xs.x, ys.x, zs.x);
    pair.at[1] = make_float3(xs.y, ys.y, zs.y);
  }
  return pair;
}

// In a row of odd length, the last thread's second cell is padding. This is apart from the load, so
// that nothing has to wait for that.
static inline __device__ void clear_padding(Pair *pair, Grid g, Place me) {
  if (me.x + 1 == g.nx) pair->at[1] = {};
}

// __stcs() is a store that tells the caches that the value will not be wanted soon.
static inline __device__ void store_pair(float *field, Grid g, Place me, int z, const Pair &pair) {
  if (!me.owned) return;
  float2 *at = (float2 *)&field[index_of(g, me.x, me.y, z)];
  __stcs(&at[0], make_float2(pair.at[0].x, pair.at[1].x));
  __stcs(&at[g.volume / 2], make_float2(pair.at[0].y, pair.at[1].y));
  __stcs(&at[g.volume], make_float2(pair.at[0].z, pair.at[1].z));
}

// Each cell's neighbours, as far as a curl needs them: H to the west and south, E to the east and
// north.
typedef struct {
  Pair west, south, east, north;
} Neighbours;

// Along x by shuffle, along y through shared memory. At the tile's edge any value will do, since it
// is spoilt anyway. Two buffers take turns, which saves a second barrier.
template <int THREADS_Y>
static inline __device__ Neighbours exchange(const Pair &h, const Pair &e, int turn) {
  __shared__ float4 hs[2][THREADS_Y][THREADS_X], es[2][THREADS_Y][THREADS_X];
  const int x = threadIdx.x, y = threadIdx.y, last = blockDim.y - 1;
  hs[turn][y][x] = make_float4(h.at[0].x, h.at[1].x, h.at[0].z, h.at[1].z);
  es[turn][y][x] = make_float4(e.at[0].x, e.at[1].x, e.at[0].z, e.at[1].z);
  Neighbours n;
  n.west.at[0] = {0, __shfl_up_sync(~0u, h.at[1].y, 1), __shfl_up_sync(~0u, h.at[1].z, 1)};
  n.west.at[1] = h.at[0];
  n.east.at[0] = e.at[1];
  n.east.at[1] = {0, __shfl_down_sync(~0u, e.at[0].y, 1), __shfl_down_sync(~0u, e.at[0].z, 1)};
  __syncthreads();
  float4 south = hs[turn][max(y - 1, 0)][x], north = es[turn][min(y + 1, last)][x];
  n.south.at[0] = make_float3(south.x, 0, south.z);
  n.south.at[1] = make_float3(south.y, 0, south.w);
  n.north.at[0] = make_float3(north.x, 0, north.z);
  n.north.at[1] = make_float3(north.y, 0, north.w);
  return n;
}
