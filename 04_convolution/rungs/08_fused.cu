// Two passes write a whole image to memory, only to read it back. Fuse them: a block filters across
// into shared memory, and down from there. It needs the rows of its halo too, so neighbouring
// blocks both compute those: a little more arithmetic, for half the traffic.
// Look for: one store for each pixel, and well over half of the copy ceiling.
#include "../../common/tiles.h"
#include "passes.h"

enum { QUADS = 32, THREADS_Y = 8, ROWS = 8 };
enum { THREADS = QUADS * THREADS_Y, TILE_Y = THREADS_Y * ROWS };

template <int WIDTH>
static __global__ void __launch_bounds__(THREADS, 4)
    separable_fused(Image in, float *out, dim3 tiles) {
  __shared__ float4 between[TILE_Y + WIDTH - 1][QUADS];
  int3 tile = this_tile(tiles);
  int x = (tile.x * QUADS + threadIdx.x) * 4, top = tile.y * TILE_Y;
#pragma unroll 2
  for (int v = threadIdx.y; v < TILE_Y + WIDTH - 1; v += THREADS_Y) {
    between[v][threadIdx.x] = filter_across<WIDTH>(in, top + v - WIDTH / 2, x);
  }
  __syncthreads();

  int mine = threadIdx.y * ROWS;
  float sum[ROWS][4] = {};
#pragma unroll
  for (int v = 0; v < ROWS + WIDTH - 1; v++) {
    filter_down<WIDTH, ROWS>(sum, v, between[mine + v][threadIdx.x]);
  }
  store_rows<ROWS>(in, out, top + mine, x, sum);
}

template <int WIDTH>
static void launch(const Convolution *p, cudaStream_t stream) {
  STEP_TO_WIDTH(launch, p, stream);
  copy_to_weights(p->filter, 2 * WIDTH, stream);
  dim3 tiles(ceil_div(p->in.cols, QUADS * 4), ceil_div(p->in.rows, TILE_Y)),
      block(QUADS, THREADS_Y);
  separable_fused<WIDTH><<<count_tiles(tiles), block, 0, stream>>>(p->in, p->out, tiles);
}

RUNG = {.problem = "separable", .idea = "both passes in one kernel", .launch = launch<1>};
