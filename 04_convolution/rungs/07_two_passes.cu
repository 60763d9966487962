// A separable filter is a row of weights times a column. Filter across and then down, and a 17x17
// filter needs 34 multiply-adds for each pixel instead of 289.
// Look for: at best half of the copy ceiling. The image goes through memory twice.
#include "../../common/tiles.h"
#include "passes.h"

enum { ROWS = 8 };  // for each thread of the pass down

template <int WIDTH>
static __global__ void separable_across(Image in, float *out, dim3 tiles) {
  int3 tile = this_tile(tiles);
  int x = (tile.x * blockDim.x + threadIdx.x) * 4, y = tile.y * blockDim.y + threadIdx.y;
  if (x >= in.cols || y >= in.rows) return;
  *(float4 *)&out[y * in.pitch + x] = filter_across<WIDTH>(in, y, x);
}

template <int WIDTH>
static __global__ void separable_down(Image in, float *out, dim3 tiles) {
  int3 tile = this_tile(tiles);
  int x = (tile.x * blockDim.x + threadIdx.x) * 4, y = (tile.y * blockDim.y + threadIdx.y) * ROWS;
  float sum[ROWS][4] = {};
#pragma unroll
  for (int v = 0; v < ROWS + WIDTH - 1; v++) {
    filter_down<WIDTH, ROWS>(sum, v, quad_or_zero(in, y + v - WIDTH / 2, x));
  }
  store_rows<ROWS>(in, out, y, x, sum);
}

template <int WIDTH>
static void launch(const Convolution *p, cudaStream_t stream) {
  STEP_TO_WIDTH(launch, p, stream);
  copy_to_weights(p->filter, 2 * WIDTH, stream);
  Image between = {p->between, p->in.rows, p->in.cols, p->in.pitch};
  dim3 block(32, 8), tiles(ceil_div(p->in.cols, block.x * 4), ceil_div(p->in.rows, block.y));
  separable_across<WIDTH><<<count_tiles(tiles), block, 0, stream>>>(p->in, p->between, tiles);
  tiles.y = ceil_div(p->in.rows, block.y * ROWS);
  separable_down<WIDTH><<<count_tiles(tiles), block, 0, stream>>>(between, p->out, tiles);
}

RUNG = {.problem = "separable", .idea = "across, then down", .launch = launch<1>};
