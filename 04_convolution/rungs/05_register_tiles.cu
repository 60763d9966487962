// Each multiply-add still drags a load along. The cure is matmul's: each thread computes 6 x 4
// pixels in registers. A loaded pixel then serves up to 24 multiply-adds, and the L1 cache is
// enough to share it between threads, with no barrier.
// Look for: a 7x7 filter at well over half of the copy ceiling.
#include "register_tile.h"

template <int HEIGHT, int WIDTH, int ROWS>
static __global__ void conv_register_tiles(Image in, float *out, dim3 tiles) {
  int3 tile = this_tile(tiles);
  int x = (tile.x * blockDim.x + threadIdx.x) * 4, y = (tile.y * blockDim.y + threadIdx.y) * ROWS;
  if (x < in.cols && y < in.rows) filter_tile<HEIGHT, WIDTH, ROWS>(in, out, y, x);
}

template <int WIDTH>
static void launch(const Convolution *p, cudaStream_t stream) {
  STEP_TO_WIDTH(launch, p, stream);
  launch_tiles(conv_register_tiles<1, WIDTH, 1>, conv_register_tiles<WIDTH, WIDTH, TALL>, p,
               stream);
}

RUNG = {.problem = "conv[12]d", .idea = "6x4 pixels per thread, in registers", .launch = launch<1>};
