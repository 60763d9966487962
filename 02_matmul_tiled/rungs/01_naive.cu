// One thread per element of C: it walks along a row of A and down a column of B. As in
// mathematics, the first index, x, is the row.
// Look for: 32 sectors for each load of A. A warp's threads differ in x, so they read 32 rows.
#include "../../common/tiles.h"
#include "../matmul.h"

enum { TILE = 32 };

static __global__ void matmul_naive(Matmul p, dim3 tiles) {
  int3 tile = this_tile(tiles);
  int row = tile.y * TILE + threadIdx.x, col = tile.x * TILE + threadIdx.y;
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
  matmul_naive<<<count_tiles(tiles), dim3(TILE, TILE), 0, stream>>>(*p, tiles);
}

RUNG = {.problem = "matmul", .idea = "one thread per element", .launch = launch};
