// As with the derivative, a thread marches along the slowest axis and keeps the points behind and
// ahead in registers. A 2D grid is stood on its edge, so that it too is marched along z.
// Look for: close to the copy ceiling, which is as far as one step per launch can go.
#include "../../common/tiles.h"
#include "../heat.h"

enum { THREADS = 256, MARCH = 8 };

static __global__ void heat_march(Heat p, const float *__restrict__ from, float *__restrict__ to,
                                  dim3 tiles) {
  const Grid g = p.grid;
  int3 tile = this_tile(tiles);
  int x = tile.x * blockDim.x + threadIdx.x, y = tile.y * blockDim.y + threadIdx.y;
  int start = tile.z * MARCH;
  if (x >= g.nx || y >= g.ny) return;

  size_t first = index_of(g, x, y, start);
  float passed[MARCH + 2];
#pragma unroll
  for (int n = -1; n <= MARCH; n++) {
    passed[n + 1] = start + n >= 0 && start + n < g.nz ? from[first + n * g.plane] : 0;
  }
#pragma unroll
  for (int n = 0; n < MARCH; n++) {
    if (start + n >= g.nz) continue;
    size_t i = first + n * g.plane;
    float around = (x > 0 ? from[i - 1] : 0) + (x + 1 < g.nx ? from[i + 1] : 0) +
                   (y > 0 ? from[i - g.pitch] : 0) + (y + 1 < g.ny ? from[i + g.pitch] : 0);
    to[i] = p.centre * passed[n + 1] + p.side * (around + passed[n] + passed[n + 2]);
  }
}

static void launch(const Heat *p, cudaStream_t stream) {
  Heat upright = *p;
  Grid g = p->grid;
  if (g.nz == 1) upright.grid = g = {g.nx, 1, g.ny, g.pitch, g.pitch, g.volume};
  dim3 block = g.ny == 1 ? dim3(THREADS) : dim3(64, THREADS / 64);
  dim3 tiles(ceil_div(g.nx, block.x), ceil_div(g.ny, block.y), ceil_div(g.nz, MARCH));
  for (int step = 0; step < p->steps; step++) {
    heat_march<<<count_tiles(tiles), block, 0, stream>>>(upright, read_by(p, step, p->steps),
                                                         written_by(p, step, p->steps), tiles);
  }
}

RUNG = {.problem = "heat[23]d", .idea = "march along the slowest axis", .launch = launch};
