// Padding wastes a little memory, and moves each row off its alignment. A swizzle needs
// no padding: it shuffles each row in its own way, keeping element x of row y at x ^ y. A row
// still covers all 32 banks, and now so does a column.
// Look for: no bank conflict, in a tile of exactly 4 KiB.
#include "../../common/tiles.h"
#include "../transpose.h"

enum { TILE = 32, ROWS_PER_PASS = 8 };

static __global__ void transpose_swizzled(const float *in, float *out, int rows, int cols,
                                          dim3 tiles) {
  __shared__ float staged[TILE][TILE];
  int3 tile = this_tile(tiles);
  int top = tile.y * TILE, left = tile.x * TILE, x = threadIdx.x;

#pragma unroll
  for (int pass = 0; pass < TILE; pass += ROWS_PER_PASS) {
    int y = pass + threadIdx.y, row = top + y, col = left + x;
    if (row < rows && col < cols) staged[y][x ^ y] = in[(size_t)row * cols + col];
  }
  __syncthreads();
#pragma unroll
  for (int pass = 0; pass < TILE; pass += ROWS_PER_PASS) {
    int y = pass + threadIdx.y, row = top + x, col = left + y;
    if (row < rows && col < cols) out[(size_t)col * rows + row] = staged[x][y ^ x];
  }
}

static void launch(const Transpose *p, cudaStream_t stream) {
  dim3 tiles(ceil_div(p->cols, TILE), ceil_div(p->rows, TILE)), block(TILE, ROWS_PER_PASS);
  transpose_swizzled<<<count_tiles(tiles), block, 0, stream>>>(p->in, p->out, p->rows, p->cols,
                                                               tiles);
}

RUNG = {.problem = "transpose", .idea = "shuffle each row instead of padding it", .launch = launch};
