// On an image 20 pixels wide, a march moves scraps of 80 bytes, which lie far from its neighbour's.
// Here a block takes a run of whole rows instead: see narrow.h.
// Look for: most of the copy ceiling at --size 4000000x20 --filter 5.
#include "narrow.h"

template <int WIDTH>
static inline __device__ void staged_window(float *window, int v) {
#pragma unroll
  for (int u = -halo_of(WIDTH); u <= halo_of(WIDTH); u++) {
    float4 quad = make_float4(0, 0, 0, 0);
    if (is_staged(u)) quad = staged_at(v)[u];
    unpack(&window[reach_of(WIDTH) + 4 * u], quad);
  }
}

template <int WIDTH, int ROWS>
static __global__ void __launch_bounds__(THREADS)
    conv_narrow(Image in, float *out, dim3 tiles, int halo) {
  Place me = place_in(in, tiles, ROWS, halo);
  stage_pixels<WIDTH, ROWS>(in, me);

  float sum[ROWS][4] = {};
#pragma unroll WIDTH <= MOST_UNROLLED ? ROWS + WIDTH : 1
  for (int v = 0; v < ROWS + WIDTH - 1; v++) {
    float window[4 + 2 * reach_of(WIDTH)];
    staged_window<WIDTH>(window, threadIdx.y * ROWS + v);
    add_window<WIDTH, WIDTH, ROWS>(sum, v, weights, window);
  }
  stage_sums<ROWS>(sum);

#pragma unroll
  for (int pass = 0; pass < ROWS; pass++) {
    int v = pass * blockDim.y + threadIdx.y;
    store_quad(in, out, me, v, *staged_at(v));
  }
}

template <int WIDTH>
static void launch(const Convolution *p, cudaStream_t stream) {
  STEP_TO_WIDTH(launch, p, stream);
  copy_to_weights(p->filter, WIDTH * WIDTH, stream);
  constexpr int ROWS = WIDTH <= MOST_UNROLLED ? TALL : 1;
  launch_narrow(conv_narrow<WIDTH, ROWS>, ROWS, p, stream);
}

RUNG = {.problem = "conv2d",
        .idea = "runs of whole rows, for narrow images",
        .launch = launch<1>,
        .kind = SUMMIT};
