// Shared memory cannot feed two loads per multiply-add either. So each thread computes 8 x 8
// elements of C, in registers: 8 values of A and 8 of B then serve 64 multiply-adds.
// Look for: 8 times fewer shared loads, and a speed within sight of cuBLAS.
#include "../../common/tiles.h"
#include "../matmul.h"
#include "../matrix.h"

enum { SIDE = 16, THREADS = SIDE * SIDE };  // a block's threads
enum { EACH = 8, TILE = SIDE * EACH };      // a thread's share of C, and a block's
enum { DEPTH = 16 };                        // how far along k one pair of tiles reaches

// The bounds tell the compiler the size of a block, and how many must fit on an SM at once. With
// only one, it need not skimp on registers.
static __global__ void __launch_bounds__(THREADS, 1) matmul_register_tiles(Matmul p, dim3 tiles) {
  __shared__ float a_tile[TILE][DEPTH], b_tile[DEPTH][TILE];
  int3 tile = this_tile(tiles);
  int top = tile.y * TILE, left = tile.x * TILE;
  // A thread's rows and columns lie SIDE apart, so neighbouring threads touch neighbouring floats.
  int x = threadIdx.x % SIDE, y = threadIdx.x / SIDE;

  float sum[EACH][EACH] = {};
  for (int start = 0; start < p.k; start += DEPTH) {
#pragma unroll
    for (int pass = 0; pass < TILE * DEPTH / THREADS; pass++) {
      int row = pass * (THREADS / DEPTH) + threadIdx.x / DEPTH, col = threadIdx.x % DEPTH;
      a_tile[row][col] = element_or_zero(p.a, p.m, p.k, top + row, start + col);
      row = pass * (THREADS / TILE) + threadIdx.x / TILE, col = threadIdx.x % TILE;
      b_tile[row][col] = element_or_zero(p.b, p.k, p.n, start + row, left + col);
    }
    __syncthreads();
#pragma unroll
    for (int i = 0; i < DEPTH; i++) {
      float a[EACH], b[EACH];
      for (int r = 0; r < EACH; r++) a[r] = a_tile[y + r * SIDE][i];
      for (int c = 0; c < EACH; c++) b[c] = b_tile[i][x + c * SIDE];
      for (int r = 0; r < EACH; r++) {
        for (int c = 0; c < EACH; c++) sum[r][c] += a[r] * b[c];
      }
    }
    __syncthreads();
  }

#pragma unroll
  for (int r = 0; r < EACH; r++) {
    for (int c = 0; c < EACH; c++) {
      int row = top + y + r * SIDE, col = left + x + c * SIDE;
      if (row < p.m && col < p.n) p.c[(size_t)row * p.n + col] = sum[r][c];
    }
  }
}

static void launch(const Matmul *p, cudaStream_t stream) {
  dim3 tiles(ceil_div(p->n, TILE), ceil_div(p->m, TILE));
  matmul_register_tiles<<<count_tiles(tiles), THREADS, 0, stream>>>(*p, tiles);
}

RUNG = {.problem = "matmul", .idea = "8x8 outputs per thread, in registers", .launch = launch};
