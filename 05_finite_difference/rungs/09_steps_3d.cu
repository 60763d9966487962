// The same march in 3D, where a row becomes a plane. A block takes 64 x 32 points of it, and each
// thread 4 x 4, so most neighbours are the thread's own. Only its top and bottom rows go through
// shared memory. With a halo on four sides and a plane for each level, fewer steps fit.
// Look for: an effective bandwidth of over twice the copy ceiling.
#include "levels.h"

enum { MOST_STEPS = 4, LANES = 16, THREADS_Y = 8, ROWS = 4 };
enum { WIDTH = 4 * LANES, HEIGHT = ROWS * THREADS_Y, THREADS = LANES * THREADS_Y };

static inline __device__ void add_to(float sum[4], const float row[4]) {
  for (int c = 0; c < 4; c++) sum[c] += row[c];
}

// Takes a plane through every level. The neighbours in other threads' rows are not needed until the
// next plane, so all the levels can share one exchange.
template <int STEPS>
static inline __device__ void advance_plane(Level levels[STEPS][ROWS], float value[ROWS][4],
                                            float ratio) {
  __shared__ float4 tops[STEPS][THREADS_Y][LANES], bottoms[STEPS][THREADS_Y][LANES];
  int x = threadIdx.x, y = threadIdx.y;
#pragma unroll
  for (int t = 0; t < STEPS; t++) {
    tops[t][y][x] = pack(value[0]);
    bottoms[t][y][x] = pack(value[ROWS - 1]);
#pragma unroll
    for (int r = 0; r < ROWS; r++) advance(&levels[t][r], value[r], ratio);
#pragma unroll
    for (int r = 1; r < ROWS; r++) {
      add_to(levels[t][r].pending, levels[t][r - 1].last);
      add_to(levels[t][r - 1].pending, levels[t][r].last);
    }
  }
  __syncthreads();
#pragma unroll
  for (int t = 0; t < STEPS; t++) {
    float above[4], below[4];  // at the tile's edge any row will do: it is stale anyway
    unpack(above, bottoms[t][max(y - 1, 0)][x]);
    unpack(below, tops[t][min(y + 1, THREADS_Y - 1)][x]);
    add_to(levels[t][0].pending, above);
    add_to(levels[t][ROWS - 1].pending, below);
  }
  __syncthreads();
}

static inline __device__ void fetch_plane(float to[ROWS][4], Pass p, int z, const Mirror rows[ROWS],
                                          const Columns *columns) {
  const float *plane = &p.from[mirror(z, p.grid.nz).index * p.grid.plane];
#pragma unroll
  for (int r = 0; r < ROWS; r++) fetch(to[r], &plane[rows[r].index * p.grid.pitch], columns);
}

template <int STEPS>
static __global__ void __launch_bounds__(THREADS) heat_steps_3d(Pass p, dim3 tiles) {
  const Grid g = p.grid;
  const int halo = halo_x(STEPS), offset = 4 * threadIdx.x;
  int3 tile = this_tile(tiles);
  int x = tile.x * (WIDTH - 2 * halo) - halo + offset;
  int top = tile.y * (HEIGHT - 2 * STEPS), bottom = min(top + HEIGHT - 2 * STEPS, g.ny);
  int y = top - STEPS + ROWS * threadIdx.y;
  int start = tile.z * p.length, end = start + min(p.length, g.nz - start);
  bool owner = offset >= halo && offset < WIDTH - halo && x < g.nx;
  Columns columns = columns_from(min(x, g.nx + halo), g.nx);
  Mirror rows[ROWS];
#pragma unroll
  for (int r = 0; r < ROWS; r++) rows[r] = mirror(min(y + r, g.ny + STEPS), g.ny);

  Level levels[STEPS][ROWS] = {};
  float fetched[ROWS][4];
  fetch_plane(fetched, p, start - STEPS, rows, &columns);
#pragma unroll 2
  for (int z = start - STEPS; z < end + STEPS; z++) {
    float value[ROWS][4], scale = p.scale * mirror(z, g.nz).sign;
#pragma unroll
    for (int r = 0; r < ROWS; r++) receive(value[r], fetched[r], &columns, rows[r].sign * scale);
    fetch_plane(fetched, p, z + 1, rows, &columns);
    advance_plane<STEPS>(levels, value, p.ratio);
#pragma unroll
    for (int r = 0; r < ROWS; r++) {
      if (owner && y + r >= top && y + r < bottom && z - STEPS >= start) {
        *(float4 *)&p.to[index_of(g, x, y + r, z - STEPS)] = pack(value[r]);
      }
    }
  }
}

template <int STEPS>
static void launch_pass(int steps, Pass pass, cudaStream_t stream) {
  if constexpr (STEPS > 1) {
    if (steps < STEPS) return launch_pass<STEPS - 1>(steps, pass, stream);
  }
  dim3 tiles(ceil_div(pass.grid.nx, WIDTH - 2 * halo_x(STEPS)),
             ceil_div(pass.grid.ny, HEIGHT - 2 * STEPS));
  launch_marches(heat_steps_3d<STEPS>, tiles, dim3(LANES, THREADS_Y), pass.grid.nz, STEPS, pass,
                 stream);
}

static void launch(const Heat *p, cudaStream_t stream) {
  launch_passes(p, MOST_STEPS, launch_pass<MOST_STEPS>, stream);
}

RUNG = {.problem = "heat3d",
        .idea = "4 steps per pass, in registers",
        .launch = launch,
        .kind = SUMMIT};
