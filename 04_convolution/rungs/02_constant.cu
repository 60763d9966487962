// Half of the naive kernel's loads fetch a weight, and every thread of a warp wants the same one.
// Constant memory is made for that: see constant_filter.h.
// Look for: half as many global loads, yet only a little less time. Loads were not the limit: index
// arithmetic and edge tests are.
#include "../../common/tiles.h"
#include "constant_filter.h"

static __global__ void conv_constant(Convolution p, dim3 tiles) {
  int3 tile = this_tile(tiles);
  int x = tile.x * blockDim.x + threadIdx.x, y = tile.y * blockDim.y + threadIdx.y;
  if (x >= p.in.cols || y >= p.in.rows) return;

  int top = y - p.height / 2, left = x - p.width / 2;
  float sum = 0;
  // If this loop ran from 0 to p.height in every thread, nvcc would fetch the weights by a path
  // that on an H100 is up to four times slower for a wide filter.
  for (int j = max(-top, 0); j < min(p.height, p.in.rows - top); j++) {  // rows inside the image
    for (int i = 0; i < p.width; i++) {
      sum += weights[j * p.width + i] * pixel_or_zero(p.in, top + j, left + i);
    }
  }
  p.out[y * p.in.pitch + x] = sum;
}

static void launch(const Convolution *p, cudaStream_t stream) {
  copy_to_weights(p->filter, p->height * p->width, stream);
  dim3 block = block_for(p, 32, 8);
  dim3 tiles(ceil_div(p->in.cols, block.x), ceil_div(p->in.rows, block.y));
  conv_constant<<<count_tiles(tiles), block, 0, stream>>>(*p, tiles);
}

RUNG = {.problem = "conv[12]d", .idea = "weights in constant memory", .launch = launch};
