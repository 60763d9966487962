// The fused rung filters its halo's rows twice, which for a wide filter is half as much work again.
// The last rung's march has a halo only where it starts. After that, each row is filtered across
// once, and then added to every sum that is open.
// Look for: most of the copy ceiling with --filter 33, and on a short or narrow image.
#include "march.h"

template <int WIDTH>
static inline __device__ void add_row(float sum[WIDTH + 1][4], const float *window) {
  float across[4] = {};
  slide<WIDTH, 4>(across, weights, window);
#pragma unroll
  for (int j = 0; j < WIDTH; j++) {
    float weight = weights[2 * WIDTH - 1 - j];
    for (int col = 0; col < 4; col++) sum[j][col] = sum[j + 1][col] + weight * across[col];
  }
}

static void launch(const Convolution *p, cudaStream_t stream) {
  copy_to_weights(p->filter, 2 * p->width, stream);
  launch_march<1>(p, stream);
}

RUNG = {.problem = "separable",
        .idea = "the same march, in one pass",
        .launch = launch,
        .kind = SUMMIT};
