// At the copy ceiling, the only way on is to go through memory less often. A warp marches down a
// strip 128 points wide. As soon as it has three rows of one time step it has a row of the next, so
// each row that it loads pushes out a finished row, 12 steps later and 12 rows behind. All that
// lies between stays in registers. The strip's edges go stale, so strips overlap. See levels.h.
// Look for: an effective bandwidth of several times the copy ceiling.
#include "levels.h"

enum { MOST_STEPS = 12, AHEAD = 4, WIDTH = 4 * 32 };

template <int STEPS>
static __global__ void __launch_bounds__(32) heat_steps_2d(Pass p, dim3 tiles) {
  const Grid g = p.grid;
  const int halo = halo_x(STEPS), offset = 4 * threadIdx.x;
  int3 tile = this_tile(tiles);
  int x = tile.x * (WIDTH - 2 * halo) - halo + offset;
  int start = tile.z * p.length, end = start + min(p.length, g.ny - start);
  bool owner = offset >= halo && offset < WIDTH - halo && x < g.nx;
  Columns columns = columns_from(min(x, g.nx + halo), g.nx);

  Level levels[STEPS] = {};
  float fetched[AHEAD][4];  // rows on their way from memory
#pragma unroll
  for (int i = 0; i < AHEAD; i++) {
    fetch(fetched[i], &p.from[mirror(start - STEPS + i, g.ny).index * g.pitch], &columns);
  }
  for (int first = start - STEPS; first < end + STEPS; first += AHEAD) {
#pragma unroll
    for (int i = 0; i < AHEAD; i++) {
      int y = first + i;
      float value[4];
      receive(value, fetched[i], &columns, p.scale * mirror(y, g.ny).sign);
      fetch(fetched[i], &p.from[mirror(y + AHEAD, g.ny).index * g.pitch], &columns);
#pragma unroll
      for (int t = 0; t < STEPS; t++) advance(&levels[t], value, p.ratio);
      if (owner && y - STEPS >= start && y - STEPS < end) {
        *(float4 *)&p.to[index_of(g, x, y - STEPS, 0)] = pack(value);
      }
    }
  }
}

template <int STEPS>
static void launch_pass(int steps, Pass pass, cudaStream_t stream) {
  if constexpr (STEPS > 1) {
    if (steps < STEPS) return launch_pass<STEPS - 1>(steps, pass, stream);
  }
  dim3 tiles(ceil_div(pass.grid.nx, WIDTH - 2 * halo_x(STEPS)));
  launch_marches(heat_steps_2d<STEPS>, tiles, dim3(32), pass.grid.ny, STEPS, pass, stream);
}

static void launch(const Heat *p, cudaStream_t stream) {
  launch_passes(p, MOST_STEPS, launch_pass<MOST_STEPS>, stream);
}

RUNG = {.problem = "heat2d",
        .idea = "12 steps per pass, in registers",
        .launch = launch,
        .kind = SUMMIT};
