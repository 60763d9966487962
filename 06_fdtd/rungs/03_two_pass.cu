// One kernel updates H everywhere, then another updates E. A cell writes only its own value and
// reads only the other field's neighbours, so each pass can work in place.
// Look for: two thirds of the copy ceiling at best. Each pass reads six floats a cell and writes
// three, so a step moves 72 bytes where the problem needs 48.
#include "../../common/tiles.h"
#include "../yee.h"

enum { TILE_X = 64, TILE_Y = 4 };

static __global__ void update_h(float *state, Grid g, float courant, dim3 tiles) {
  int3 tile = this_tile(tiles);
  int x = tile.x * TILE_X + threadIdx.x, y = tile.y * TILE_Y + threadIdx.y, z = tile.z;
  if (x >= g.nx || y >= g.ny) return;

  float3 h = load_field(state, HX, g, x, y, z), e = load_field(state, EX, g, x, y, z);
  float3 east = load_field(state, EX, g, x + 1, y, z);
  float3 north = load_field(state, EX, g, x, y + 1, z);
  float3 up = load_field(state, EX, g, x, y, z + 1);
  store_field(state, HX, g, x, y, z, next_h(h, e, east, north, up, courant));
}

static __global__ void update_e(float *state, Grid g, float courant, dim3 tiles) {
  int3 tile = this_tile(tiles);
  int x = tile.x * TILE_X + threadIdx.x, y = tile.y * TILE_Y + threadIdx.y, z = tile.z;
  if (x >= g.nx || y >= g.ny) return;

  float3 e = load_field(state, EX, g, x, y, z), h = load_field(state, HX, g, x, y, z);
  float3 west = load_field(state, HX, g, x - 1, y, z);
  float3 south = load_field(state, HX, g, x, y - 1, z);
  float3 down = load_field(state, HX, g, x, y, z - 1);
  store_field(state, EX, g, x, y, z,
              apply_walls(next_e(e, h, west, south, down, courant), x, y, z));
}

static void launch(const Fdtd3d *p, cudaStream_t stream) {
  const Grid g = p->grid;
  dim3 tiles(ceil_div(g.nx, TILE_X), ceil_div(g.ny, TILE_Y), g.nz), block(TILE_X, TILE_Y);
  size_t bytes = COMPONENTS * g.volume * sizeof(float);
  CUDA_CHECK(cudaMemcpyAsync(p->end, p->start, bytes, cudaMemcpyDefault, stream));
  for (int step = 0; step < p->steps; step++) {
    update_h<<<count_tiles(tiles), block, 0, stream>>>(p->end, g, p->courant, tiles);
    update_e<<<count_tiles(tiles), block, 0, stream>>>(p->end, g, p->courant, tiles);
  }
}

RUNG = {.problem = "fdtd3d", .idea = "one pass for H, one for E", .launch = launch};
