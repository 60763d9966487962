// Each thread moves a few elements. A warp reads along a row, but it writes down a column.
// Look for: memory moves in 32-byte sectors. Each load touches 4 of them and each store 32.
#include "../../common/tiles.h"
#include "../transpose.h"

enum { TILE = 32, ROWS_PER_PASS = 8 };

static __global__ void transpose_naive(const float *__restrict__ in, float *__restrict__ out,
                                       int rows, int cols, dim3 tiles) {
  int3 tile = this_tile(tiles);
  int top = tile.y * TILE, left = tile.x * TILE, x = threadIdx.x;

#pragma unroll
  for (int pass = 0; pass < TILE; pass += ROWS_PER_PASS) {
    int y = pass + threadIdx.y, row = top + y, col = left + x;
    if (row < rows && col < cols) out[(size_t)col * rows + row] = in[(size_t)row * cols + col];
  }
}

static void launch(const Transpose *p, cudaStream_t stream) {
  dim3 tiles(ceil_div(p->cols, TILE), ceil_div(p->rows, TILE)), block(TILE, ROWS_PER_PASS);
  transpose_naive<<<count_tiles(tiles), block, 0, stream>>>(p->in, p->out, p->rows, p->cols, tiles);
}

RUNG = {.problem = "transpose", .idea = "read rows, write columns", .launch = launch};
