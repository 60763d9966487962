// A tile is mostly edge and idle lanes if the image is narrow or short. Here each thread marches
// down a column instead, and blocks are cut from the columns of all the bands in turn: see march.h.
// Look for: most of the copy ceiling at --size 500000x130 too.
#include "march.h"

// The newest row is the filter's last for the oldest sum, and its first for the newest. A wide
// filter is too much code to unroll, so its sums live in memory, and 09_long_runs is the faster.
template <int WIDTH>
static inline __device__ void add_row(float sum[WIDTH + 1][4], const float *window) {
#pragma unroll WIDTH <= 13 ? WIDTH : 1
  for (int j = 0; j < WIDTH; j++) {
    float moved[4] = {sum[j + 1][0], sum[j + 1][1], sum[j + 1][2], sum[j + 1][3]};
    slide<WIDTH, 4>(moved, &weights[(WIDTH - 1 - j) * WIDTH], window);
    for (int col = 0; col < 4; col++) sum[j][col] = moved[col];
  }
}

static void launch(const Convolution *p, cudaStream_t stream) {
  copy_to_weights(p->filter, p->width * p->width, stream);
  launch_march<1>(p, stream);
}

RUNG = {.problem = "conv2d",
        .idea = "march down columns, for any shape",
        .launch = launch,
        .kind = SUMMIT};
