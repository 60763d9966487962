// A scene's plain kernels: one pass for H and one for E, in place, with a thread for each cell.
#pragma once
#include "../media.h"

enum { PASS_THREADS = 256 };

// Passes a cell's slopes through each absorber that the cell lies in.
static inline __device__ Slopes absorbed(const Scene &p, int field, int3 cell, Slopes d) {
#pragma unroll
  for (int axis = X; axis <= Z; axis++) {
    if (!in_slab(p, axis, cell)) continue;
    float2 *stored = (float2 *)&p.state[memory_index(p, axis, field, cell)], memory = *stored;
    absorb(d.along[axis], &memory, p.absorbers[axis].decay[2 * along(axis, cell) + field]);
    *stored = memory;
  }
  return d;
}

// Both kernels update the cells whose indices run from `from` up to `to`. Threads run on from the
// end of one row into the next, so that a thin grid keeps them all busy.
static __global__ void scene_h(const __grid_constant__ Scene p, size_t from, size_t to) {
  const Grid g = p.grid;
  size_t i = from + (size_t)blockIdx.x * PASS_THREADS + threadIdx.x;
  int3 cell = point_of(g, i);
  int x = cell.x, y = cell.y, z = cell.z;
  if (i >= to || x >= g.nx) return;

  float3 h = load_field(p.state, HX, g, x, y, z), e = load_field(p.state, EX, g, x, y, z);
  float3 east = load_field(p.state, EX, g, x + 1, y, z);
  float3 north = load_field(p.state, EX, g, x, y + 1, z);
  float3 up = load_field(p.state, EX, g, x, y, z + 1);
  Slopes d = absorbed(p, MAGNETIC, cell, slopes_ahead(e, east, north, up));
  store_field(p.state, HX, g, x, y, z, step_h(p, h, curl(d)));
}

static __global__ void scene_e(const __grid_constant__ Scene p, int step, size_t from, size_t to) {
  const Grid g = p.grid;
  size_t i = from + (size_t)blockIdx.x * PASS_THREADS + threadIdx.x;
  int3 cell = point_of(g, i);
  int x = cell.x, y = cell.y, z = cell.z;
  if (i >= to || x >= g.nx) return;

  int medium = p.media[i];
  float3 e = load_field(p.state, EX, g, x, y, z), h = load_field(p.state, HX, g, x, y, z);
  float3 west = load_field(p.state, HX, g, x - 1, y, z);
  float3 south = load_field(p.state, HX, g, x, y - 1, z);
  float3 down = load_field(p.state, HX, g, x, y, z - 1);
  Slopes d = absorbed(p, ELECTRIC, cell, slopes_behind(h, west, south, down));
  e = step_e(p.table[medium], e, curl(d));
  if (is_site(p, medium)) e = visit_site(p, medium, step, e, h, true);
  store_field(p.state, EX, g, x, y, z, e);
}

// Takes the steps from `first` on.
static void queue_passes(const Scene *p, int first, cudaStream_t stream) {
  const size_t cells = p->grid.volume;
  const unsigned blocks = ceil_div(cells, PASS_THREADS);
  for (int step = first; step < p->steps; step++) {
    scene_h<<<blocks, PASS_THREADS, 0, stream>>>(*p, 0, cells);
    scene_e<<<blocks, PASS_THREADS, 0, stream>>>(*p, step, 0, cells);
  }
}

// If there are fields to start from, puts them in the state, with absorbers that remember nothing.
static void queue_start(const Scene *p, cudaStream_t stream) {
  if (!p->start) return;
  size_t fields = COMPONENTS * p->grid.volume, rest = p->state_floats - fields;
  CUDA_CHECK(
      cudaMemcpyAsync(p->state, p->start, fields * sizeof(float), cudaMemcpyDefault, stream));
  CUDA_CHECK(cudaMemsetAsync(p->state + fields, 0, rest * sizeof(float), stream));
}
