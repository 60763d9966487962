// Every load is tested against the image's four edges, yet most warps are far from all of them.
// Those warps can take a second copy of the code, which is compiled without the tests.
// Look for: the same loads, and a 7x7 filter near the copy ceiling.
#include "register_tile.h"

static inline __device__ bool is_inside(Image in, int top, int left, int rows, int cols) {
  return top >= 0 && left >= 0 && top + rows <= in.rows && left + cols <= in.cols;
}

template <int HEIGHT, int WIDTH, int ROWS>
static __global__ void conv_interior(Image in, float *out, dim3 tiles) {
  int3 tile = this_tile(tiles);
  int x = (tile.x * blockDim.x + threadIdx.x) * 4, y = (tile.y * blockDim.y + threadIdx.y) * ROWS;
  int reach = reach_of(WIDTH);
  bool inside = is_inside(in, y - HEIGHT / 2, x - reach, ROWS + HEIGHT - 1, 4 + 2 * reach);
  // __all_sync is a vote among the lanes: it keeps a warp from having to run both copies.
  if (HEIGHT <= MOST_UNROLLED && __all_sync(~0u, inside)) {
    filter_tile<HEIGHT, WIDTH, ROWS>(in, out, y, x, true);
  } else if (x < in.cols && y < in.rows) {
    filter_tile<HEIGHT, WIDTH, ROWS>(in, out, y, x, false);
  }
}

template <int WIDTH>
static void launch(const Convolution *p, cudaStream_t stream) {
  STEP_TO_WIDTH(launch, p, stream);
  launch_tiles(conv_interior<1, WIDTH, 1>, conv_interior<WIDTH, WIDTH, TALL>, p, stream);
}

RUNG = {.problem = "conv[12]d", .idea = "no edge tests far from the edges", .launch = launch<1>};
