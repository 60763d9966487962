// Neighbouring threads still load the same pixels, and test each against the image's edge. Here a
// block loads its tile once into shared memory, with the halo: the border that the filter reaches.
// The halo depends on the filter's width, so the launch says how much shared memory it needs.
// Look for: few global loads, but a modest gain: most instructions are still not multiply-adds.
#include "../../common/tiles.h"
#include "constant_filter.h"

static __global__ void conv_shared_halo(Convolution p, dim3 tiles) {
  extern __shared__ float staged[];
  int3 tile = this_tile(tiles);
  int left = tile.x * blockDim.x, top = tile.y * blockDim.y;
  int staged_cols = blockDim.x + p.width - 1, staged_rows = blockDim.y + p.height - 1;

  for (int v = threadIdx.y; v < staged_rows; v += blockDim.y) {
    for (int u = threadIdx.x; u < staged_cols; u += blockDim.x) {
      staged[v * staged_cols + u] =
          pixel_or_zero(p.in, top + v - p.height / 2, left + u - p.width / 2);
    }
  }
  __syncthreads();

  const float *corner = &staged[threadIdx.y * staged_cols + threadIdx.x];
  float sum = 0;
  for (int j = 0; j < p.height; j++) {
    for (int i = 0; i < p.width; i++) sum += weights[j * p.width + i] * corner[j * staged_cols + i];
  }
  int x = left + threadIdx.x, y = top + threadIdx.y;
  if (x < p.in.cols && y < p.in.rows) p.out[y * p.in.pitch + x] = sum;
}

static void launch(const Convolution *p, cudaStream_t stream) {
  copy_to_weights(p->filter, p->height * p->width, stream);
  dim3 block = block_for(p, 32, 16);
  dim3 tiles(ceil_div(p->in.cols, block.x), ceil_div(p->in.rows, block.y));
  size_t shared_bytes = sizeof(float) * (block.x + p->width - 1) * (block.y + p->height - 1);
  conv_shared_halo<<<count_tiles(tiles), block, shared_bytes, stream>>>(*p, tiles);
}

RUNG = {.problem = "conv[12]d", .idea = "a shared tile with a halo", .launch = launch};
