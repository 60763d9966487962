// Back to rung 2, whose limit was instructions. Most of them are there only because the compiler
// does not know the filter's size. As template parameters, HEIGHT and WIDTH are constants: the
// loops can unroll, and each pixel and weight is at a fixed distance from the first.
// Look for: the same loads as rung 2, in less time.
#include "../../common/tiles.h"
#include "widths.h"

template <int HEIGHT, int WIDTH>
static __global__ void conv_fixed_width(Convolution p, dim3 tiles) {
  int3 tile = this_tile(tiles);
  int x = tile.x * blockDim.x + threadIdx.x, y = tile.y * blockDim.y + threadIdx.y;
  if (x >= p.in.cols || y >= p.in.rows) return;

  int top = y - HEIGHT / 2, left = x - WIDTH / 2;
  float sum = 0;
  for (int j = 0; j < HEIGHT; j++) {
#pragma unroll
    for (int i = 0; i < WIDTH; i++) {
      sum += weights[j * WIDTH + i] * pixel_or_zero(p.in, top + j, left + i);
    }
  }
  p.out[y * p.in.pitch + x] = sum;
}

template <int WIDTH>
static void launch(const Convolution *p, cudaStream_t stream) {
  STEP_TO_WIDTH(launch, p, stream);
  copy_to_weights(p->filter, p->height * WIDTH, stream);
  dim3 block = block_for(p, 32, 8);
  dim3 tiles(ceil_div(p->in.cols, block.x), ceil_div(p->in.rows, block.y));
  auto kernel = conv_fixed_width<WIDTH, WIDTH>;
  if (p->height == 1) kernel = conv_fixed_width<1, WIDTH>;
  kernel<<<count_tiles(tiles), block, 0, stream>>>(*p, tiles);
}

RUNG = {.problem = "conv[12]d", .idea = "a kernel for each width", .launch = launch<1>};
