// A march down the image, for a filter of either kind. A thread keeps one quad's column, and a sum
// for each output row that is still open. Each row that it loads adds to all of them, and finishes
// the oldest. So there is no halo above and below, except where a march starts.
//
// The marches of a row are numbered from left to right, and then come those of the next band of
// rows. A block takes the next 128 or so, wherever they lie, so a narrow image leaves no lane idle.
#pragma once
#include "../../common/waves.h"
#include "quads.h"

enum { THREADS = 128, ZEROS = THREADS };
enum { BATCH = 4 };  // rows that are fetched together, while the last batch is worked on

// The rung defines this. It adds one row's window to sum[1] and on, and moves each down by one.
template <int WIDTH>
static inline __device__ void add_row(float sum[WIDTH + 1][4], const float *window);

// The quad of row y is number `at` in the image, and the one below it is `step` further on.
static inline __device__ void fetch_batch(float4 to[BATCH], Image in, ptrdiff_t at, ptrdiff_t step,
                                          int y, int end) {
  const float4 *from = (const float4 *)in.pixels;
#pragma unroll
  for (int i = 0; i < BATCH; i++) {
    to[i] = y + i >= 0 && y + i < end ? from[at + i * step] : make_float4(0, 0, 0, 0);
  }
}

template <int WIDTH>
static __global__ void __launch_bounds__(THREADS) march_down(Image in, float *out, int length) {
  constexpr int HALO = halo_of(WIDTH), RADIUS = WIDTH / 2;
  __shared__ float4 staged[BATCH][THREADS + 1];
  int me = threadIdx.x, quads = (in.cols + 3) / 4;
  size_t number = max((ptrdiff_t)blockIdx.x * (THREADS - 2 * HALO) + me - HALO, (ptrdiff_t)0);
  int x = number % quads * 4, start = min(number / quads * length, (size_t)in.rows + RADIUS);
  int end = min(start + length, in.rows), last_needed = min(end + RADIUS, in.rows);
  // The threads at each end of a block only load, for their neighbours.
  bool owner = me >= HALO && me < THREADS - HALO && start < end;

  // Where each quad of the window is. Those past the image's sides are a quad of zeros.
  int source[2 * HALO + 1];
  for (int u = -HALO; u <= HALO; u++) {
    source[HALO + u] = owner && x + 4 * u >= 0 && x + 4 * u < in.cols ? me + u : ZEROS;
  }
  if (me < BATCH) staged[me][ZEROS] = make_float4(0, 0, 0, 0);

  float sum[WIDTH + 1][4] = {};
  float4 fetched[BATCH];
  int beyond = length < in.rows ? RADIUS : 0;  // above and below the whole image there are zeros
  int v = -beyond;
  // With `step` as an int, nvcc 13.0 gets 2 * step wrong in one of the 34 kernels.
  ptrdiff_t step = in.pitch / 4, at = (start + v) * step + x / 4;
  fetch_batch(fetched, in, at, step, start + v, last_needed);
  for (; v < length + beyond; v += BATCH) {
#pragma unroll
    for (int i = 0; i < BATCH; i++) staged[i][me] = without_padding(fetched[i], in, x);
    __syncthreads();
    ptrdiff_t finished = at - RADIUS * step;
    at += BATCH * step;
    fetch_batch(fetched, in, at, step, start + v + BATCH, last_needed);
#pragma unroll
    for (int i = 0; i < BATCH && owner; i++) {
      float window[4 * (2 * HALO + 1)];
      for (int u = 0; u <= 2 * HALO; u++) unpack(&window[4 * u], staged[i][source[u]]);
      add_row<WIDTH>(sum, window);
      int y = start + v + i - RADIUS;
      if (y >= start && y < end) ((float4 *)out)[finished + i * step] = pack(sum[0]);
    }
    __syncthreads();
  }
  // After the image's last row, the sums that are still open are complete.
#pragma unroll
  for (int j = 1; j <= RADIUS; j++) {
    int y = start + v - 1 - RADIUS + j;
    if (owner && y >= start && y < end) *(float4 *)&out[y * in.pitch + x] = pack(sum[j]);
  }
}

template <int WIDTH>
static void launch_march(const Convolution *p, cudaStream_t stream) {
  STEP_TO_WIDTH(launch_march, p, stream);
  size_t quads = ceil_div(p->in.cols, 4), kept = THREADS - 2 * halo_of(WIDTH);
  size_t wave = kept * blocks_in_a_wave((const void *)march_down<WIDTH>, THREADS);
  int length = best_length(p->in.rows, quads, wave, WIDTH / 2);
  size_t blocks = ceil_div(quads * ceil_div(p->in.rows, length), kept);
  march_down<WIDTH><<<blocks, THREADS, 0, stream>>>(p->in, p->out, length);
}
