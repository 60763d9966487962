// The last rung's tile, for a separable filter. It filters down first and then across, so the
// rows of the halo are only read, and never filtered.
// Look for: most of the copy ceiling at --size 4000000x20 --filter 9.
#include "narrow.h"
#include "passes.h"

enum { BATCH = 3 };  // rows that are filtered across together
static_assert(TALL % BATCH == 0);

// Adds to a quad's sums what they take from the quad that lies u quads to the right.
template <int WIDTH>
static inline __device__ void add_quad(float sum[4], int u, float4 quad) {
  float pixels[4];
  unpack(pixels, quad);
#pragma unroll
  for (int i = 0; i < 4; i++) {
    for (int col = 0; col < 4; col++) {
      int tap = WIDTH / 2 + 4 * u + i - col;
      if (tap >= 0 && tap < WIDTH) sum[col] += weights[tap] * pixels[i];
    }
  }
}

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

  // A quad outside the tile adds nothing. One test skips its multiply-adds for a whole batch.
#pragma unroll 1
  for (int first = 0; first < TALL; first += BATCH) {
    int v = first * blockDim.y + threadIdx.y;
    float across[BATCH][4] = {};
#pragma unroll
    for (int u = -halo_of(WIDTH); u <= halo_of(WIDTH); u++) {
      if (!is_staged(u)) continue;
#pragma unroll
      for (int i = 0; i < BATCH; i++) {
        add_quad<WIDTH>(across[i], u, staged_at(v + i * blockDim.y)[u]);
      }
    }
#pragma unroll
    for (int i = 0; i < BATCH; i++) store_quad(in, out, me, v + i * blockDim.y, pack(across[i]));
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
