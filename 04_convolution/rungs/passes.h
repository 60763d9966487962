// The two passes of a separable filter, each for one thread.
#pragma once
#include "quads.h"

// The quad at (y, x), filtered along its row.
template <int WIDTH>
static inline __device__ float4 filter_across(Image in, int y, int x) {
  float window[4 + 2 * reach_of(WIDTH)], sum[4] = {};
  load_window<WIDTH>(window, in, y, x);
  slide<WIDTH, 4>(sum, weights, window);
  return pack(sum);
}

// The pass down is a filter that is one pixel wide, so its window is one quad.
template <int WIDTH, int ROWS>
static inline __device__ void filter_down(float sum[ROWS][4], int v, float4 quad) {
  float window[4];
  unpack(window, quad);
  add_window<WIDTH, 1, ROWS>(sum, v, &weights[WIDTH], window);
}
