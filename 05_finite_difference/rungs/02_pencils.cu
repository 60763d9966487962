// The halo of a derivative lies along one axis only, so a good tile is long and thin: a pencil. A
// block stages 4 pencils of 64 points in shared memory, and each thread reads its window from
// there.
// Look for: 1.125 global loads per point where there were 8. But along y and z a warp finds
// only 4 floats side by side, and wastes half of each sector.
#include "../../common/tiles.h"
#include "../derivative.h"

enum { LENGTH = 64, PENCILS = 4 };

static __global__ void derivative_pencils(Derivative p, dim3 tiles) {
  __shared__ float staged[PENCILS][LENGTH + 2 * RADIUS];
  int3 tile = this_tile(tiles);
  // threadIdx.x always runs along x: along the pencils if they lie that way, and else across them.
  int along = p.axis == X ? threadIdx.x : threadIdx.y;
  int pencil = p.axis == X ? threadIdx.y : threadIdx.x;
  int start = (p.axis == X ? tile.x : tile.y) * LENGTH;
  int across = (p.axis == X ? tile.y : tile.x) * PENCILS + pencil;
  // No other thread needs these ones' loads, and a barrier does not wait for a thread that has
  // left.
  if (across >= lines_across(p)) return;
  size_t line = line_at(p, across, tile.z);

  int length = min(LENGTH, p.extent - start);
  for (int i = along; i < length + 2 * RADIUS; i += LENGTH) {
    staged[pencil][i] = p.f[line + wrap(start + i - RADIUS, p.extent) * p.stride];
  }
  __syncthreads();
  if (along < length) {
    p.df[line + (start + along) * p.stride] = stencil(p.weight, &staged[pencil][along]);
  }
}

static void launch(const Derivative *p, cudaStream_t stream) {
  int along = ceil_div(p->extent, LENGTH), across = ceil_div(lines_across(*p), PENCILS);
  dim3 tiles = p->axis == X ? dim3(along, across, layers(*p)) : dim3(across, along, layers(*p));
  dim3 block = p->axis == X ? dim3(LENGTH, PENCILS) : dim3(PENCILS, LENGTH);
  derivative_pencils<<<count_tiles(tiles), block, 0, stream>>>(*p, tiles);
}

RUNG = {.problem = "derivative_[xyz]", .idea = "pencils in shared memory", .launch = launch};
