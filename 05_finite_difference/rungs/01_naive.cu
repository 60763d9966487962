// One thread per point, for any axis. It loads its eight neighbours from global memory.
// Look for: eight loads per point, each with its own wrapped index. The caches absorb the repeats,
// so the three axes run alike, but all that work for 8 useful bytes leaves memory mostly idle.
#include "../../common/tiles.h"
#include "../derivative.h"

static __global__ void derivative_naive(Derivative p, dim3 tiles) {
  int3 tile = this_tile(tiles);
  int x = tile.x * blockDim.x + threadIdx.x, y = tile.y * blockDim.y + threadIdx.y, z = tile.z;
  if (x >= p.grid.nx || y >= p.grid.ny) return;

  size_t here = index_of(p.grid, x, y, z);
  int position = p.axis == X ? x : p.axis == Y ? y : z;
  const float *line = &p.f[here - position * p.stride];
  float sum = 0;
  for (int r = 1; r <= RADIUS; r++) {
    float ahead = line[wrap(position + r, p.extent) * p.stride];
    float behind = line[wrap(position - r, p.extent) * p.stride];
    sum += p.weight[r - 1] * (ahead - behind);
  }
  p.df[here] = sum;
}

static void launch(const Derivative *p, cudaStream_t stream) {
  dim3 block = block_shape(32, 8);
  dim3 tiles(ceil_div(p->grid.nx, block.x), ceil_div(p->grid.ny, block.y), p->grid.nz);
  derivative_naive<<<count_tiles(tiles), block, 0, stream>>>(*p, tiles);
}

RUNG = {.problem = "derivative_[xyz]", .idea = "one thread per point", .launch = launch};
