// The two passes of a separable filter, each for one thread.
#pragma once
#include "quads.h"

enum { ROWS = 8 };

// The quad at (y, x), filtered along its row.
template <int WIDTH>
static inline __device__ float4 filter_across(Image in, int y, int x) {
  float window[4 + 2 * reach_of(WIDTH)], sum[4] = {};
  load_window<WIDTH>(window, in, y, x, false);
  slide<WIDTH, 4>(sum, weights, window);
  return pack(sum);
}

// For ROWS quads, one above another: adds the v-th quad that they reach to each sum that needs it.
template <int WIDTH>
static inline __device__ void filter_down(float sum[ROWS][4], int v, float4 quad) {
  float pixel[4];
  unpack(pixel, quad);
#pragma unroll
  for (int row = 0; row < ROWS; row++) {
    int j = v - row;
    if (j >= 0 && j < WIDTH) slide<1, 4>(sum[row], &weights[WIDTH + j], pixel);
  }
}

static inline __device__ void store_rows(Image in, float *out, int y, int x, float sum[ROWS][4]) {
#pragma unroll
  for (int row = 0; row < ROWS; row++) {
    if (x < in.cols && y + row < in.rows)
      *(float4 *)&out[(y + row) * in.pitch + x] = pack(sum[row]);
  }
}
