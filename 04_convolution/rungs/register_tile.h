// A thread's tile of pixels in registers: ROWS quads, one above another.
#pragma once
#include "../../common/tiles.h"
#include "quads.h"

enum { THREADS = 128, TALL = 6 };

// The loops unroll into nothing but loads and multiply-adds. For a wide filter that would be too
// much code, so its outer loop stays a loop.
template <int HEIGHT, int WIDTH, int ROWS>
static inline __device__ void filter_tile(Image in, float *out, int y, int x, bool inside = false) {
  float sum[ROWS][4] = {};
#pragma unroll HEIGHT <= MOST_UNROLLED ? ROWS + HEIGHT : 1
  for (int v = 0; v < ROWS + HEIGHT - 1; v++) {
    float window[4 + 2 * reach_of(WIDTH)];
    load_window<WIDTH>(window, in, y + v - HEIGHT / 2, x, inside);
    add_window<HEIGHT, WIDTH, ROWS>(sum, v, weights, window);
  }
  store_rows<ROWS>(in, out, y, x, sum, inside);
}

typedef void Kernel(Image in, float *out, dim3 tiles);

static inline void launch_tiles(Kernel *for_1d, Kernel *for_2d, const Convolution *p,
                                cudaStream_t stream) {
  copy_to_weights(p->filter, p->height * p->width, stream);
  dim3 block = block_for(p, 32, THREADS / 32);
  int rows = p->height == 1 ? 1 : TALL;
  dim3 tiles(ceil_div(p->in.cols, block.x * 4), ceil_div(p->in.rows, block.y * rows));
  Kernel *kernel = p->height == 1 ? for_1d : for_2d;
  kernel<<<count_tiles(tiles), block, 0, stream>>>(p->in, p->out, tiles);
}
