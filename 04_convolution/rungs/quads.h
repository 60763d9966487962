// For the rungs that work on quads: four pixels side by side, from a column that is a multiple
// of 4.
#pragma once
#include "widths.h"

enum { MOST_UNROLLED = 9 };  // the widest square filter whose loops are worth unrolling in full

// How far a filter reaches to each side: in whole quads, and in their pixels.
static __host__ __device__ constexpr int halo_of(int width) { return (width / 2 + 3) / 4; }
static __host__ __device__ constexpr int reach_of(int width) { return 4 * halo_of(width); }

// A row's padding holds junk.
static inline __device__ float4 without_padding(float4 quad, Image in, int x) {
  if (x + 1 >= in.cols) quad.y = 0;
  if (x + 2 >= in.cols) quad.z = 0;
  if (x + 3 >= in.cols) quad.w = 0;
  return quad;
}

// Zero outside the image. A caller that knows that the quad is inside can spare it the tests.
static inline __device__ float4 quad_or_zero(Image in, int y, int x, bool inside = false) {
  float4 quad = make_float4(0, 0, 0, 0);
  if (inside || (y >= 0 && y < in.rows && x >= 0 && x < in.cols)) {
    quad = *(const float4 *)&in.pixels[y * (ptrdiff_t)in.pitch + x];
  }
  return inside ? quad : without_padding(quad, in, x);
}

// Loads the quad at (y, x), with the filter's reach on each side of it.
template <int WIDTH>
static inline __device__ void load_window(float *window, Image in, int y, int x,
                                          bool inside = false) {
#pragma unroll
  for (int u = 0; u <= 2 * reach_of(WIDTH); u += 4) {
    unpack(&window[u], quad_or_zero(in, y, x + u - reach_of(WIDTH), inside));
  }
}

// Slides one row of weights along a window, and adds the results to COUNT sums.
template <int WIDTH, int COUNT>
static inline __device__ void slide(float *sum, const float *row_of_weights, const float *window) {
  const float *first = &window[reach_of(WIDTH) - WIDTH / 2];
#pragma unroll
  for (int i = 0; i < WIDTH; i++) {
    for (int col = 0; col < COUNT; col++) sum[col] += row_of_weights[i] * first[i + col];
  }
}

// ROWS quads, one above another, reach ROWS + HEIGHT - 1 rows of the image. This adds the window of
// the v-th of those to each sum that needs it.
template <int HEIGHT, int WIDTH, int ROWS>
static inline __device__ void add_window(float sum[ROWS][4], int v, const float *filter,
                                         const float *window) {
#pragma unroll
  for (int row = 0; row < ROWS; row++) {
    int j = v - row;
    if (j >= 0 && j < HEIGHT) slide<WIDTH, 4>(sum[row], &filter[j * WIDTH], window);
  }
}

template <int ROWS>
static inline __device__ void store_rows(Image in, float *out, int y, int x, float sum[ROWS][4],
                                         bool inside = false) {
#pragma unroll
  for (int row = 0; row < ROWS; row++) {
    if (inside || (x < in.cols && y + row < in.rows)) {
      *(float4 *)&out[(y + row) * in.pitch + x] = pack(sum[row]);
    }
  }
}
