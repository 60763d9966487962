// The naive warp ran down a column of C, so it read 32 rows of A at once. Swap x and y: now a warp
// runs along a row. Its threads all read the same element of A, and neighbouring elements of B.
// Look for: 1 and 4 sectors per load, and a new limit: two loads for every multiply-add.
#include "../../common/tiles.h"
#include "../matmul.h"

enum { TILE = 32 };

static __global__ void matmul_coalesced(Matmul p, dim3 tiles) {
  int3 tile = this_tile(tiles);
  int row = tile.y * TILE + threadIdx.y, col = tile.x * TILE + threadIdx.x;
  if (row >= p.m || col >= p.n) return;

  float sum = 0;
  for (int i = 0; i < p.k; i++) {
    float a = p.a[(size_t)row * p.k + i];
    float b = p.b[(size_t)i * p.n + col];
    sum += a * b;
  }
  p.c[(size_t)row * p.n + col] = sum;
}

static void launch(const Matmul *p, cudaStream_t stream) {
  dim3 tiles(ceil_div(p->n, TILE), ceil_div(p->m, TILE));
  matmul_coalesced<<<count_tiles(tiles), dim3(TILE, TILE), 0, stream>>>(*p, tiles);
}

RUNG = {.problem = "matmul", .idea = "a warp runs along a row", .launch = launch};
