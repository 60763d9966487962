// A pencil still costs eight shared loads for each point, and neighbouring points want nearly the
// same values. So along x each thread takes four points: three float4 loads put all twelve values
// that they need into registers.
// Look for: 3 loads for four points, and no shared memory.
#include "../../common/tiles.h"
#include "../derivative.h"

enum { THREADS_X = 32, THREADS_Y = 8 };

// Four values of a periodic row, from position x on.
static __device__ float4 periodic_quad(const float *row, int x, int nx) {
  x = wrap(x, nx);
  if (x % 4 == 0 && x + 4 <= nx) return *(const float4 *)&row[x];
  return make_float4(row[x], row[wrap(x + 1, nx)], row[wrap(x + 2, nx)], row[wrap(x + 3, nx)]);
}

static __global__ void derivative_row_window(Derivative p, dim3 tiles) {
  int3 tile = this_tile(tiles);
  int x = (tile.x * THREADS_X + threadIdx.x) * 4, y = tile.y * THREADS_Y + threadIdx.y;
  if (x >= p.grid.nx || y >= p.grid.ny) return;

  size_t row = index_of(p.grid, 0, y, tile.z);
  float4 a = periodic_quad(&p.f[row], x - 4, p.grid.nx);
  float4 b = periodic_quad(&p.f[row], x, p.grid.nx);
  float4 c = periodic_quad(&p.f[row], x + 4, p.grid.nx);
  const float window[] = {a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w, c.x, c.y, c.z, c.w};
  *(float4 *)&p.df[row + x] =
      make_float4(stencil(p.weight, window), stencil(p.weight, window + 1),
                  stencil(p.weight, window + 2), stencil(p.weight, window + 3));
}

static void launch(const Derivative *p, cudaStream_t stream) {
  dim3 tiles(ceil_div(p->grid.nx, THREADS_X * 4), ceil_div(p->grid.ny, THREADS_Y), p->grid.nz);
  derivative_row_window<<<count_tiles(tiles), dim3(THREADS_X, THREADS_Y), 0, stream>>>(*p, tiles);
}

RUNG = {.problem = "derivative_x", .idea = "four points share one window", .launch = launch};
