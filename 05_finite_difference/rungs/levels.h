// For the rungs that take several time steps in one pass through memory.
//
// Two tricks keep their inner loops down to additions.
// - A step is side * (ratio * old + neighbours), where ratio = centre / side. The factor `side` is
//   the same everywhere, so all of a pass's are applied at once, on loading.
// - There are no edge tests. Past each edge lies the grid's mirror image, negated. By symmetry the
//   points on the mirror then stay at zero, just as the problem asks.
#pragma once
#include <math.h>

#include "../../common/tiles.h"
#include "../../common/waves.h"
#include "../heat.h"

typedef struct {
  const float *from;
  float *to;
  Grid grid;
  float ratio, scale;
  int length;  // of each block's march
} Pass;

// A tile loses a point on each side with every step. Along x, that is rounded up to whole float4.
static __host__ __device__ constexpr int halo_x(int steps) { return (steps + 3) / 4 * 4; }

// The value at a position is sign * the value at index.
typedef struct {
  int index;
  float sign;
} Mirror;

static inline __device__ Mirror mirror(int position, int extent) {
  float sign = 1;
#pragma unroll 1
  while (position < -1 || position > extent) {
    position = position < 0 ? -2 - position : extent - (position - extent);
    sign = -sign;
  }
  return position == -1 || position == extent ? Mirror{0, 0} : Mirror{position, sign};
}

// A thread's four columns.
typedef struct {
  Mirror each[4];
  bool inside;
} Columns;

static inline __device__ Columns columns_from(int x, int nx) {
  return {{mirror(x, nx), mirror(x + 1, nx), mirror(x + 2, nx), mirror(x + 3, nx)},
          x >= 0 && x + 4 <= nx};
}

// Leaves the signs for later, so that nothing has to wait for the load.
static inline __device__ void fetch(float to[4], const float *row, const Columns *columns) {
  if (columns->inside) {
    unpack(to, *(const float4 *)&row[columns->each[0].index]);
  } else {
    for (int c = 0; c < 4; c++) to[c] = row[columns->each[c].index];
  }
}

static inline __device__ void receive(float value[4], const float fetched[4],
                                      const Columns *columns, float scale) {
  for (int c = 0; c < 4; c++) value[c] = fetched[c] * columns->each[c].sign * scale;
}

// What one time level remembers of four points in a row. `pending` is their next step, complete
// but for the neighbours that the march has yet to reach.
typedef struct {
  float last[4], pending[4];
} Level;

// Takes this level's newest values, and turns them into the next level's, one position behind.
// The neighbours to left and right come from the next lanes, by shuffle.
static inline __device__ void advance(Level *level, float value[4], float ratio) {
  float left = __shfl_up_sync(~0u, value[3], 1), right = __shfl_down_sync(~0u, value[0], 1);
  const float row[] = {left, value[0], value[1], value[2], value[3], right};
#pragma unroll
  for (int c = 0; c < 4; c++) {
    value[c] += level->pending[c];
    level->pending[c] = level->last[c] + ratio * row[c + 1] + row[c] + row[c + 2];
    level->last[c] = row[c + 1];
  }
}

// Launches a kernel that takes this many steps, with `tiles` blocks across the extent of the march.
static void launch_marches(void (*kernel)(Pass, dim3), dim3 tiles, dim3 block, int extent,
                           int steps, Pass pass, cudaStream_t stream) {
  int wave = blocks_in_a_wave((const void *)kernel, block.x * block.y);
  pass.length = best_length(extent, count_tiles(tiles), wave, steps);
  tiles.z = ceil_div(extent, pass.length);
  kernel<<<count_tiles(tiles), block, 0, stream>>>(pass, tiles);
}

// Shares the steps evenly among as few passes as can take them.
static void launch_passes(const Heat *p, int most, void (*launch_pass)(int, Pass, cudaStream_t),
                          cudaStream_t stream) {
  int passes = ceil_div(p->steps, most);
  for (int i = 0; i < passes; i++) {
    int steps = p->steps / passes + (i < p->steps % passes);
    float scale = pow(p->side, steps);
    launch_pass(
        steps,
        {read_by(p, i, passes), written_by(p, i, passes), p->grid, p->centre / p->side, scale},
        stream);
  }
}
