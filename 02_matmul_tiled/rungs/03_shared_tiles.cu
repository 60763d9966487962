// The threads of a block load the same rows of A and columns of B, 32 times over. Here they
// load a tile of each into shared memory together, once, and then all read from there.
// Look for: 32 times fewer global loads, and a new limit: two shared loads per multiply-add.
#include "../../common/tiles.h"
#include "../matmul.h"
#include "../matrix.h"

enum { TILE = 32 };

static __global__ void matmul_shared_tiles(Matmul p, dim3 tiles) {
  __shared__ float a_tile[TILE][TILE], b_tile[TILE][TILE];
  int3 tile = this_tile(tiles);
  int x = threadIdx.x, y = threadIdx.y;
  int row = tile.y * TILE + y, col = tile.x * TILE + x;

  float sum = 0;
  for (int start = 0; start < p.k; start += TILE) {
    a_tile[y][x] = element_or_zero(p.a, p.m, p.k, row, start + x);
    b_tile[y][x] = element_or_zero(p.b, p.k, p.n, start + y, col);
    __syncthreads();  // the tiles are complete
    for (int i = 0; i < TILE; i++) sum += a_tile[y][i] * b_tile[i][x];
    __syncthreads();  // every thread has finished with them
  }
  if (row < p.m && col < p.n) p.c[(size_t)row * p.n + col] = sum;
}

static void launch(const Matmul *p, cudaStream_t stream) {
  dim3 tiles(ceil_div(p->n, TILE), ceil_div(p->m, TILE));
  matmul_shared_tiles<<<count_tiles(tiles), dim3(TILE, TILE), 0, stream>>>(*p, tiles);
}

RUNG = {.problem = "matmul", .idea = "reuse tiles in shared memory", .launch = launch};
