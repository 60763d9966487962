// One launch for each time step, and one thread for each point. A step needs all of the last one,
// and the end of a kernel is the only barrier that a whole grid of blocks has.
// Look for: 5 or 7 loads per point. The caches serve most of them.
#include "../../common/tiles.h"
#include "../heat.h"

static __global__ void heat_naive(Heat p, const float *from, float *to, dim3 tiles) {
  const Grid g = p.grid;
  int3 tile = this_tile(tiles);
  int x = tile.x * blockDim.x + threadIdx.x, y = tile.y * blockDim.y + threadIdx.y, z = tile.z;
  if (x >= g.nx || y >= g.ny) return;

  size_t i = index_of(g, x, y, z);
  float around = (x > 0 ? from[i - 1] : 0) + (x + 1 < g.nx ? from[i + 1] : 0) +
                 (y > 0 ? from[i - g.pitch] : 0) + (y + 1 < g.ny ? from[i + g.pitch] : 0) +
                 (z > 0 ? from[i - g.plane] : 0) + (z + 1 < g.nz ? from[i + g.plane] : 0);
  to[i] = p.centre * from[i] + p.side * around;
}

static void launch(const Heat *p, cudaStream_t stream) {
  dim3 block = block_shape(32, 8);
  dim3 tiles(ceil_div(p->grid.nx, block.x), ceil_div(p->grid.ny, block.y), p->grid.nz);
  for (int step = 0; step < p->steps; step++) {
    heat_naive<<<count_tiles(tiles), block, 0, stream>>>(*p, read_by(p, step, p->steps),
                                                         written_by(p, step, p->steps), tiles);
  }
}

RUNG = {.problem = "heat[23]d", .idea = "one thread per point", .launch = launch};
