// Not a transpose: a copy, with the tiles and the loop that the next rungs use. It moves the same
// bytes in the friendliest order, so its speed is the one to aim for.
// Look for: 4 sectors for each load and each store.
#include "../../common/tiles.h"
#include "../transpose.h"

enum { TILE = 32, ROWS_PER_PASS = 8 };

// __restrict__ promises that `in` and `out` do not overlap. Without it, the compiler could not
// start a load before the last store, and a thread would have only one load in flight.
static __global__ void copy_tiles(const float *__restrict__ in, float *__restrict__ out, int rows,
                                  int cols, dim3 tiles) {
  int3 tile = this_tile(tiles);
  int top = tile.y * TILE, left = tile.x * TILE, x = threadIdx.x;

#pragma unroll
  for (int pass = 0; pass < TILE; pass += ROWS_PER_PASS) {
    int y = pass + threadIdx.y, row = top + y, col = left + x;
    if (row < rows && col < cols) out[(size_t)row * cols + col] = in[(size_t)row * cols + col];
  }
}

static void launch(const Transpose *p, cudaStream_t stream) {
  dim3 tiles(ceil_div(p->cols, TILE), ceil_div(p->rows, TILE)), block(TILE, ROWS_PER_PASS);
  copy_tiles<<<count_tiles(tiles), block, 0, stream>>>(p->in, p->out, p->rows, p->cols, tiles);
}

RUNG = {.problem = "copy", .idea = "read rows, write rows", .launch = launch};
