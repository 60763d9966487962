// The last rung's tile, for a separable filter. It filters down first and then across, so the
// rows of the halo are only read, and never filtered.
// Look for: most of the copy ceiling at --size 4000000x20 --filter 9.
#include "narrow.h"
#include "passes.h"

template <int WIDTH>
static __global__ void __launch_bounds__(THREADS)
    separable_narrow(Image in, float *out, dim3 tiles, int halo) {
  Place me = place_in(in, tiles, TALL, halo);
  stage_pixels<WIDTH, TALL>(in, me);

  float sum[TALL][4] = {};
#pragma unroll
  for (int v = 0; v < TALL + WIDTH - 1; v++) {
    filter_down<WIDTH, TALL>(sum, v, *staged_at(threadIdx.y * TALL + v));
  }
  stage_sums<TALL>(sum);

#pragma unroll 3
  for (int pass = 0; pass < TALL; pass++) {
    int v = pass * blockDim.y + threadIdx.y;
    float window[4 + 2 * reach_of(WIDTH)], across[4] = {};
    staged_window<WIDTH>(window, v);
    slide<WIDTH, 4>(across, weights, window);
    store_quad(in, out, me, v, pack(across));
  }
}

template <int WIDTH>
static void launch(const Convolution *p, cudaStream_t stream) {
  STEP_TO_WIDTH(launch, p, stream);
  copy_to_weights(p->filter, 2 * WIDTH, stream);
  launch_narrow(separable_narrow<WIDTH>, TALL, p, stream);
}

RUNG = {.problem = "separable",
        .idea = "the same runs, down and then across",
        .launch = launch<1>,
        .kind = SUMMIT};
