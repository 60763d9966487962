// Along y and z, 4 pencils side by side are too few to coalesce. Take 32, one for each lane. That
// is 2,048 points, too many for a thread each, so every thread does 8.
// Look for: 4 sectors per request along y and z.
#include "../../common/tiles.h"
#include "../derivative.h"

enum { LENGTH = 64, PENCILS = 32, THREADS_Y = 8 };

static __global__ void derivative_wide_pencils(Derivative p, dim3 tiles) {
  __shared__ float staged[PENCILS][LENGTH + 2 * RADIUS + 1];  // the lanes go down a column: pad it
  int3 tile = this_tile(tiles);
  int x = tile.x * PENCILS + threadIdx.x, start = tile.y * LENGTH;
  if (x >= p.grid.nx) return;
  size_t line = line_at(p, x, tile.z);

  int length = min(LENGTH, p.extent - start);
  for (int i = threadIdx.y; i < length + 2 * RADIUS; i += THREADS_Y) {
    staged[threadIdx.x][i] = p.f[line + wrap(start + i - RADIUS, p.extent) * p.stride];
  }
  __syncthreads();
  for (int i = threadIdx.y; i < length; i += THREADS_Y) {
    p.df[line + (start + i) * p.stride] = stencil(p.weight, &staged[threadIdx.x][i]);
  }
}

static void launch(const Derivative *p, cudaStream_t stream) {
  dim3 tiles(ceil_div(p->grid.nx, PENCILS), ceil_div(p->extent, LENGTH), layers(*p));
  derivative_wide_pencils<<<count_tiles(tiles), dim3(PENCILS, THREADS_Y), 0, stream>>>(*p, tiles);
}

RUNG = {.problem = "derivative_[yz]", .idea = "32 pencils side by side", .launch = launch};
