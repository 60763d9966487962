// The steps of warp_tile.h, for a tile of any shape and matrices of any alignment. Global memory is
// read a float at a time, and shared memory is written and read a float4 at a time.
#pragma once
#include "../../common/grid.h"
#include "../../common/tiles.h"
#include "../matmul.h"
#include "outer_product.h"

// A block is `down` x `across` threads, each with `rows` x `cols` sums. A thread's rows lie `down`
// apart and its columns `across` apart, so neighbouring lanes touch neighbouring floats.
typedef struct {
  int rows, cols, down, across, threads, depth;
} Shape;

static __host__ __device__ constexpr Shape shape_of(int height, int width) {
  int area = height * width, rows = area >= 4096 ? 8 : 4, cols = area >= 8192 ? 8 : 4;
  return {rows, cols, height / rows, width / cols, area / (rows * cols), area >= 8192 ? 16 : 32};
}

// Lanes go in pairs, one above the other, which shared memory serves together.
static inline __device__ int2 place_in(Shape s) {
  return make_int2(threadIdx.x / 2 % s.across, threadIdx.x / (2 * s.across) * 2 + threadIdx.x % 2);
}

// Each float4 holds four of one thread's rows of A, or columns of B, at one value of k.
template <int HEIGHT, int WIDTH, int DEPTH = shape_of(HEIGHT, WIDTH).depth>
struct Tiles {
  float4 a[DEPTH][HEIGHT / 4 + 1], b[DEPTH][WIDTH / 4];
};

template <int HEIGHT, int WIDTH, int DEPTH = shape_of(HEIGHT, WIDTH).depth,
          int THREADS = shape_of(HEIGHT, WIDTH).threads>
struct Fetched {
  float a[HEIGHT * DEPTH / THREADS], b[WIDTH * DEPTH / THREADS];
};

// The row or column that is element j of a quad, where a thread's own lie `gap` apart.
static inline __device__ int line_of(unsigned quad, int j, int gap) {
  return (quad / gap * 4 + j) * gap + quad % gap;
}

// Past an edge this gives the nearest element, which is as good as any: it is never used in a sum
// that is stored. Counted in bytes, each address is one multiply-add.
static inline __device__ float nearest(const float *matrix, int rows, int cols, int row, int col) {
  const char *column = (const char *)&matrix[min(col, cols - 1)];
  return *(const float *)&column[(size_t)(4u * min(row, rows - 1)) * (unsigned)cols];
}

// The lanes go along k in A, and along a row in B.
template <int HEIGHT, int WIDTH>
static inline __device__ void fetch(Fetched<HEIGHT, WIDTH> *to, Matmul p, int top, int left,
                                    int start) {
  constexpr Shape S = shape_of(HEIGHT, WIDTH);
  int i = start + threadIdx.x % S.depth, row = top + threadIdx.x / S.depth;
#pragma unroll
  for (int n = 0; n < HEIGHT * S.depth / S.threads; n++) {
    to->a[n] =
        nearest(p.a, p.m, p.k, row + line_of(n / 4 * (S.threads / S.depth), n % 4, S.down), i);
  }
  i = start + threadIdx.x / (WIDTH / 4);
  int col = left + line_of(threadIdx.x % (WIDTH / 4), 0, S.across);
#pragma unroll
  for (int n = 0; n < WIDTH * S.depth / S.threads; n++) {
    to->b[n] = nearest(p.b, p.k, p.n, i + n / 4 * (4 * S.threads / WIDTH), col + n % 4 * S.across);
  }
}

template <int HEIGHT, int WIDTH>
static inline __device__ void stash(Tiles<HEIGHT, WIDTH> *tiles,
                                    const Fetched<HEIGHT, WIDTH> *from) {
  constexpr Shape S = shape_of(HEIGHT, WIDTH);
#pragma unroll
  for (int n = 0; n < HEIGHT * S.depth / S.threads; n += 4) {
    tiles->a[threadIdx.x % S.depth][threadIdx.x / S.depth + n / 4 * (S.threads / S.depth)] =
        pack(&from->a[n]);
  }
#pragma unroll
  for (int n = 0; n < WIDTH * S.depth / S.threads; n += 4) {
    tiles->b[threadIdx.x / (WIDTH / 4) + n * S.threads / WIDTH][threadIdx.x % (WIDTH / 4)] =
        pack(&from->b[n]);
  }
}

// Adds the products of one value of k to the thread's sums.
template <int HEIGHT, int WIDTH>
static inline __device__ void multiply(float sum[][shape_of(HEIGHT, WIDTH).cols],
                                       const Tiles<HEIGHT, WIDTH> *tiles, int i) {
  constexpr Shape S = shape_of(HEIGHT, WIDTH);
  int2 me = place_in(S);
  float a[S.rows], b[S.cols];
  for (int r = 0; r < S.rows; r += 4) unpack(&a[r], tiles->a[i][r / 4 * S.down + me.y]);
  for (int c = 0; c < S.cols; c += 4) unpack(&b[c], tiles->b[i][c / 4 * S.across + me.x]);
  add_products<S.rows, S.cols>(sum, a, b);
}
