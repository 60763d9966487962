// Every access is now efficient, but a tile reads and writes only 128 bytes of each row, and DRAM
// is fastest on long runs. This is the padded kernel with a tile of twice the side.
// Look for: the same sectors per request, and only a small gain.
#include "../../common/tiles.h"
#include "../transpose.h"

enum { TILE = 64, ROWS_PER_PASS = 8 };

static __global__ void transpose_large_tile(const float *in, float *out, int rows, int cols,
                                            dim3 tiles) {
  __shared__ float staged[TILE][TILE + 1];
  int3 tile = this_tile(tiles);
  int top = tile.y * TILE, left = tile.x * TILE, x = threadIdx.x;

#pragma unroll
  for (int pass = 0; pass < TILE; pass += ROWS_PER_PASS) {
    int y = pass + threadIdx.y, row = top + y, col = left + x;
    if (row < rows && col < cols) staged[y][x] = in[(size_t)row * cols + col];
  }
  __syncthreads();
#pragma unroll
  for (int pass = 0; pass < TILE; pass += ROWS_PER_PASS) {
    int y = pass + threadIdx.y, row = top + x, col = left + y;
    if (row < rows && col < cols) out[(size_t)col * rows + row] = staged[x][y];
  }
}

static void launch(const Transpose *p, cudaStream_t stream) {
  dim3 tiles(ceil_div(p->cols, TILE), ceil_div(p->rows, TILE)), block(TILE, ROWS_PER_PASS);
  transpose_large_tile<<<count_tiles(tiles), block, 0, stream>>>(p->in, p->out, p->rows, p->cols,
                                                                 tiles);
}

RUNG = {.problem = "transpose", .idea = "longer runs, from a larger tile", .launch = launch};
