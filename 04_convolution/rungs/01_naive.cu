// One thread per output pixel. It loads every weight and every neighbour from global memory.
// Look for: two loads per multiply-add, so a 7x7 filter asks for 98 floats to write one.
#include "../../common/tiles.h"
#include "../convolution.h"

static __global__ void conv_naive(Convolution p, dim3 tiles) {
  int3 tile = this_tile(tiles);
  int x = tile.x * blockDim.x + threadIdx.x, y = tile.y * blockDim.y + threadIdx.y;
  if (x >= p.in.cols || y >= p.in.rows) return;

  int top = y - p.height / 2, left = x - p.width / 2;
  float sum = 0;
  for (int j = max(-top, 0); j < min(p.height, p.in.rows - top); j++) {  // rows inside the image
    for (int i = 0; i < p.width; i++) {
      sum += p.filter[j * p.width + i] * pixel_or_zero(p.in, top + j, left + i);
    }
  }
  p.out[y * p.in.pitch + x] = sum;
}

static void launch(const Convolution *p, cudaStream_t stream) {
  dim3 block = block_for(p, 32, 8);
  dim3 tiles(ceil_div(p->in.cols, block.x), ceil_div(p->in.rows, block.y));
  conv_naive<<<count_tiles(tiles), block, 0, stream>>>(*p, tiles);
}

RUNG = {.problem = "conv[12]d", .idea = "one thread per pixel", .launch = launch};
