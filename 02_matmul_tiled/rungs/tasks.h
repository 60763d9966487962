// What a tensor-core kernel is given to do, and how its sums become elements of C.
#pragma once
#include "split.h"

// A task is one tile of C, or one part of its sum along k.
typedef struct {
  int2 tile;
  int part, depth;
  const Slab *a, *b;
} Task;

static inline __host__ __device__ int count_tasks(Split s) {
  return s.parts * s.a_bands * s.b_bands;
}

// Tiles are numbered down the columns of a strip, 16 tiles high. Those in progress at any moment
// then form a near square, and find each other's slabs in L2.
static inline __device__ Task task_at(Split s, int number) {
  enum { STRIP = 16 };
  int part = number % s.parts, tile = number / s.parts;
  int top = tile / (STRIP * s.b_bands) * STRIP, height = min((int)STRIP, s.a_bands - top);
  int x = (tile - top * s.b_bands) / height, y = top + (tile - top * s.b_bands) % height;
  int first = (size_t)part * s.depth / s.parts, end = (size_t)(part + 1) * s.depth / s.parts;
  return {make_int2(x, y), part, end - first, &s.slabs[y * s.depth + first],
          &s.slabs[(s.a_bands + x) * s.depth + first]};
}

// Undoes the scaling of element (row, col) of C, and says whether it is in doubt.
//
// A factor that was too small is off by at most 2^-36, and its partner is below 2^15. So each puts
// about 2^-21 of error into the sum, which is less than one rounding if the sum is 16 or more.
// An Inf or NaN among the factors always makes the sum NaN, which fails the test too.
static inline __device__ float unscale(Split s, int row, int col, float sum, bool *doubt) {
  Line a = s.lines[row], b = s.lines[s.a_bands * BAND + col];
  unsigned too_small = a.largest && b.largest ? a.too_small + b.too_small : 0;  // zeros are exact
  *doubt |= !(fabsf(sum) >= 16.0f * too_small);
  int exponent = -exponent_of(a) - exponent_of(b), first = exponent >> 1;  // too large for one step
  return sum * power_of_two(first) * power_of_two(exponent - first);
}

// An atomic function changes memory in one step, so many threads may call it at once.
static inline __device__ void put_in_doubt(Split s, int2 tile) {
  atomicOr(&s.in_doubt[tile.y * s.b_bands + tile.x], 1);
}

// Stores an element in an even column, and its neighbour: in C, or with the other parts.
static inline __device__ void store_pair(Matmul p, Split s, int part, int row, int col,
                                         float2 pair) {
  float *to = (s.parts == 1 ? p.c : s.part_sums) + ((size_t)part * p.m + row) * p.n + col;
  bool inside = row < p.m && col < p.n;
  if (p.n % 2 == 0) {
    if (inside) *(float2 *)to = pair;
  } else {
    if (inside) to[0] = pair.x;
    if (inside && col + 1 < p.n) to[1] = pair.y;
  }
}

static __global__ void add_parts(Matmul p, Split s) {
  int i = blockIdx.x * blockDim.x + threadIdx.x, row = i / p.n, col = i % p.n;
  if (row >= p.m) return;
  double sum = 0;
  for (int part = 0; part < s.parts; part++) sum += s.part_sums[(size_t)part * p.m * p.n + i];
  bool doubt = false;
  p.c[i] = unscale(s, row, col, sum, &doubt);
  if (doubt) put_in_doubt(s, make_int2(col / BAND, row / BAND));
}
