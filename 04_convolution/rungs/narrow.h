// A tile as wide as a narrow image, for a filter of either kind. Its rows follow one another in
// memory, so however short they are, a warp that takes them in order moves one unbroken run.
//
// A thread computes rows that lie one above another, which is the wrong order for that. So the
// pixels come in through shared memory, and go out through it too.
#pragma once
#include "../../common/tiles.h"
#include "quads.h"

enum { THREADS = 128, MOST_ACROSS = 32 };
// A thread's rows. With one more than a multiple of 8, the lanes fall on different banks whatever
// the tile's width.
enum { TALL = 9 };

// If the image is wider than a tile, then the threads at each side only load, for their neighbours.
typedef struct {
  int top, x;
  bool owner;
} Place;

static inline __device__ Place place_in(Image in, dim3 tiles, int rows, int halo) {
  int3 tile = this_tile(tiles);
  int kept = blockDim.x - 2 * halo, u = threadIdx.x - halo, x = (tile.x * kept + u) * 4;
  return {(int)(tile.y * blockDim.y * rows), x, u >= 0 && u < kept && x < in.cols};
}

// This thread's quad in row v of the tile.
static inline __device__ float4 *staged_at(int v) {
  extern __shared__ float4 staged[];
  return &staged[v * blockDim.x + threadIdx.x];
}

// A thread starts ROWS + 1 loads before it stores any, so that it waits for memory once. Where the
// halo has more rows than the block has, the last loop fetches the rest.
template <int WIDTH, int ROWS>
static inline __device__ void stage_pixels(Image in, Place me) {
  int end = blockDim.y * ROWS + WIDTH - 1, top = me.top - WIDTH / 2, v = threadIdx.y;
  float4 fetched[ROWS + 1];
#pragma unroll
  for (int i = 0; i <= ROWS; i++) {
    int row = v + i * blockDim.y;
    fetched[i] = quad_or_zero(in, row < end ? top + row : -1, me.x);
  }
#pragma unroll
  for (int i = 0; i <= ROWS; i++, v += blockDim.y) {
    if (v < end) *staged_at(v) = fetched[i];
  }
#pragma unroll 4
  for (; v < end; v += blockDim.y) *staged_at(v) = quad_or_zero(in, top + v, me.x);
  __syncthreads();
}

// Whether the tile holds the quad that lies u quads to the right of this thread's.
static inline __device__ bool is_staged(int u) {
  return u == 0 || threadIdx.x + u < blockDim.x;  // unsigned: -1 is large
}

template <int ROWS>
static inline __device__ void stage_sums(float sum[ROWS][4]) {
  __syncthreads();
#pragma unroll
  for (int row = 0; row < ROWS; row++) *staged_at(threadIdx.y * ROWS + row) = pack(sum[row]);
  __syncthreads();
}

// The & is C++ for a pointer that needs no *, so a quad that is not stored is not loaded either.
static inline __device__ void store_quad(Image in, float *out, Place me, int v,
                                         const float4 &quad) {
  if (me.owner && me.top + v < in.rows) *(float4 *)&out[(me.top + v) * in.pitch + me.x] = quad;
}

typedef void Kernel(Image in, float *out, dim3 tiles, int halo);

static inline void launch_narrow(Kernel *kernel, int rows, const Convolution *p,
                                 cudaStream_t stream) {
  int quads = ceil_div(p->in.cols, 4), across = min(quads, (int)MOST_ACROSS);
  int halo = across < quads ? halo_of(p->width) : 0;
  dim3 block(across, THREADS / across);
  dim3 tiles(ceil_div(quads, across - 2 * halo), ceil_div(p->in.rows, block.y * rows));
  size_t shared_bytes = sizeof(float4) * across * (block.y * rows + p->width - 1);
  kernel<<<count_tiles(tiles), block, shared_bytes, stream>>>(p->in, p->out, tiles, halo);
}
