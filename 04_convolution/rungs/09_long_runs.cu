// A wide filter is compute-bound, and too large to unroll in full. What counts then is the share of
// instructions that are multiply-adds. So each thread takes a run of 16 pixels in one row: a turn
// of its loop is one row of the filter, and a weight, once fetched, is used 16 times. Runs that
// long would not coalesce, so the pixels come through a shared tile, with the lanes going down it.
// Look for: with --filter 17 or 33, most of the FP32 peak.
#include "../../common/tiles.h"
#include "quads.h"

enum { RUN = 16, WARPS = 8, TILE_X = WARPS * RUN, TILE_Y = 32, THREADS = 32 * WARPS };

template <int WIDTH>
static __global__ void __launch_bounds__(THREADS, 4)
    conv_long_runs(Image in, float *out, dim3 tiles) {
  constexpr int REACH = reach_of(WIDTH), ROWS = TILE_Y + WIDTH - 1;
  constexpr int QUADS = (TILE_X + 2 * REACH) / 4;
  __shared__ float4 staged[ROWS][QUADS + 1];  // an odd number of quads: no bank conflict
  int3 tile = this_tile(tiles);
  int top = tile.y * TILE_Y, left = tile.x * TILE_X;

#pragma unroll
  for (int pass = 0; pass < ROWS * QUADS; pass += THREADS) {
    int v = (pass + threadIdx.x) / QUADS, u = (pass + threadIdx.x) % QUADS;
    if (v < ROWS) staged[v][u] = quad_or_zero(in, top + v - WIDTH / 2, left + 4 * u - REACH);
  }
  __syncthreads();

  int row = threadIdx.x % 32, first = threadIdx.x / 32 * (RUN / 4);
  float sum[RUN] = {};
#pragma unroll 1
  for (int j = 0; j < WIDTH; j++) {
    float window[RUN + 2 * REACH];
#pragma unroll
    for (int u = 0; u < RUN + 2 * REACH; u += 4) unpack(&window[u], staged[row + j][first + u / 4]);
    slide<WIDTH, RUN>(sum, &weights[j * WIDTH], window);
  }

  // The results go out through the tile too, so that the lanes go along rows again.
  __syncthreads();
  for (int u = 0; u < RUN; u += 4) staged[row][first + u / 4] = pack(&sum[u]);
  __syncthreads();
#pragma unroll
  for (int pass = 0; pass < TILE_Y * TILE_X / 4; pass += THREADS) {
    int v = (pass + threadIdx.x) / (TILE_X / 4), u = threadIdx.x % (TILE_X / 4);
    int y = top + v, x = left + 4 * u;
    if (y < in.rows && x < in.cols) *(float4 *)&out[y * in.pitch + x] = staged[v][u];
  }
}

template <int WIDTH>
static void launch(const Convolution *p, cudaStream_t stream) {
  STEP_TO_WIDTH(launch, p, stream);
  copy_to_weights(p->filter, WIDTH * WIDTH, stream);
  dim3 tiles(ceil_div(p->in.cols, TILE_X), ceil_div(p->in.rows, TILE_Y));
  conv_long_runs<WIDTH><<<count_tiles(tiles), THREADS, 0, stream>>>(p->in, p->out, tiles);
}

RUNG = {.problem = "conv2d",
        .idea = "runs of 16 pixels, for wide filters",
        .launch = launch<1>,
        .kind = SUMMIT};
