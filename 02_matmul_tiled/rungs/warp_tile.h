// The steps of a register-tiled matmul in which nearly every access moves four floats: fetch from
// global memory, stash in shared memory, multiply, and at the end store.
#pragma once
#include "../../common/tiles.h"
#include "../matmul.h"
#include "../matrix.h"
#include "outer_product.h"

enum { TILE = 128, DEPTH = 8, EACH = 8, THREADS = 256 };

// __align__(16) puts the struct on a multiple of 16 bytes. A is kept transposed, so that a thread's
// rows lie side by side too. The padding spares the transposing stores a bank conflict, and keeps
// each row on a multiple of 16 bytes.
typedef struct {
  __align__(16) float a[DEPTH][TILE + 4];
  float b[DEPTH][TILE];
} Tiles;

// One thread's share of a pair of tiles, on its way from global to shared memory.
typedef struct {
  float4 a, b;
} Fetched;

// Where that share lies, in a tile of this width.
static inline __device__ int2 share_of(int width) {
  return make_int2(4 * threadIdx.x % width, 4 * threadIdx.x / width);
}

// If so, every row starts on a multiple of 16 bytes, and no tile hangs over the end of k.
static inline bool is_aligned(const Matmul *p) { return p->k % DEPTH == 0 && p->n % 4 == 0; }

static inline __device__ float4 four_or_zero(const float *matrix, int rows, int cols, int row,
                                             int col) {
  return make_float4(element_or_zero(matrix, rows, cols, row, col),
                     element_or_zero(matrix, rows, cols, row, col + 1),
                     element_or_zero(matrix, rows, cols, row, col + 2),
                     element_or_zero(matrix, rows, cols, row, col + 3));
}

static inline __device__ void fetch(Fetched *to, Matmul p, int3 tile, int start, bool aligned) {
  int2 a = share_of(DEPTH), b = share_of(TILE);
  int row = tile.y * TILE + a.y, col = tile.x * TILE + b.x;
  if (aligned) {  // past the edge of C any value will do, since those sums are never stored
    to->a = *(const float4 *)&p.a[(size_t)min(row, p.m - 1) * p.k + start + a.x];
    to->b = *(const float4 *)&p.b[(size_t)(start + b.y) * p.n + min(col, p.n - 4)];
  } else {
    to->a = four_or_zero(p.a, p.m, p.k, row, start + a.x);
    to->b = four_or_zero(p.b, p.k, p.n, start + b.y, col);
  }
}

static inline __device__ void stash(Tiles *tiles, const Fetched *from) {
  int2 a = share_of(DEPTH), b = share_of(TILE);
  tiles->a[a.x][a.y] = from->a.x;
  tiles->a[a.x + 1][a.y] = from->a.y;
  tiles->a[a.x + 2][a.y] = from->a.z;
  tiles->a[a.x + 3][a.y] = from->a.w;
  *(float4 *)&tiles->b[b.y][b.x] = from->b;
}

// A warp owns 32 x 64 elements of C, in four quarters, and each lane owns 4 x 4 of every quarter.
// Neighbouring lanes share rows or columns, and shared memory serves them together:
//
//    0  2  4  6  8 10 12 14
//    1  3  5  7  9 11 13 15
//   16 18 20 22 24 26 28 30
//   17 19 21 23 25 27 29 31
static inline __device__ int row_of(int r) {
  int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  return warp / 2 * 32 + r / 4 * 16 + (lane / 16 * 2 + lane % 2) * 4 + r % 4;
}

static inline __device__ int col_of(int c) {
  int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  return warp % 2 * 64 + c / 4 * 32 + lane % 16 / 2 * 4 + c % 4;
}

static inline __device__ void multiply(float sum[EACH][EACH], const Tiles *tiles) {
#pragma unroll
  for (int i = 0; i < DEPTH; i++) {
    __align__(16) float a[EACH], b[EACH];
    for (int j = 0; j < EACH; j += 4) {
      *(float4 *)&a[j] = *(const float4 *)&tiles->a[i][row_of(j)];
      *(float4 *)&b[j] = *(const float4 *)&tiles->b[i][col_of(j)];
    }
    add_products<EACH, EACH>(sum, a, b);
  }
}

static inline __device__ void store(Matmul p, int3 tile, const float sum[EACH][EACH],
                                    bool aligned) {
#pragma unroll
  for (int r = 0; r < EACH; r++) {
    for (int c = 0; c < EACH; c += 4) {
      int row = tile.y * TILE + row_of(r), col = tile.x * TILE + col_of(c);
      if (row >= p.m || col >= p.n) continue;
      float *to = &p.c[(size_t)row * p.n + col];
      if (aligned) {
        *(float4 *)to = make_float4(sum[r][c], sum[r][c + 1], sum[r][c + 2], sum[r][c + 3]);
      } else {
        for (int j = 0; j < 4; j++) {
          if (col + j < p.n) to[j] = sum[r][c + j];
        }
      }
    }
  }
}
