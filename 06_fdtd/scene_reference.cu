#include "../common/reference.h"
#include "scene.h"

static __global__ void widen_start(Scene p) {
  FOR_EACH(i, p.state_floats) p.exact[i] = i < COMPONENTS * p.grid.volume ? p.start[i] : 0;
}

// Adds to a curl what comes from the differences along axis a. H takes them forwards, E backwards.
static inline __device__ void add_slopes(const Scene &p, int field, int a, int3 cell,
                                         double curl[3]) {
  const Grid g = p.grid;
  const Absorber &absorber = p.absorbers[a];
  const int extent[] = {g.nx, g.ny, g.nz}, direction = field == MAGNETIC ? 1 : -1;
  const ptrdiff_t stride[] = {1, (ptrdiff_t)g.pitch, (ptrdiff_t)g.plane};
  int at[] = {cell.x, cell.y, cell.z};
  bool has_neighbour = at[a] + direction >= 0 && at[a] + direction < extent[a];
  bool absorbs = at[a] < absorber.low || at[a] >= absorber.high;
  double decay = absorber.decay[2 * at[a] + field];
  if (at[a] >= absorber.high) at[a] -= absorber.high - absorber.low;

#pragma unroll
  for (int k = 0; k < 2; k++) {
    int component = (field == MAGNETIC ? EX : HX) + (a + 1 + k) % 3;
    const double *f = &p.exact[component * g.volume + index_of(g, cell.x, cell.y, cell.z)];
    double slope = direction * ((has_neighbour ? f[direction * stride[a]] : 0) - *f);
    if (absorbs) {
      size_t i = field * absorber.slab.volume + index_of(absorber.slab, at[X], at[Y], at[Z]);
      double *memory = &p.exact[absorber.offset + 2 * i + k];
      slope += *memory = decay * *memory + (decay - 1) * slope;
    }
    curl[(a + 2 - k) % 3] += k == 0 ? slope : -slope;
  }
}

static __global__ void half_step(const __grid_constant__ Scene p, int field, int step) {
  const Grid g = p.grid;
  FOR_EACH(i, g.volume) {
    int3 cell = point_of(g, i);
    if (cell.x >= g.nx) continue;
    double curl[3] = {}, *e = &p.exact[EX * g.volume + i], *h = &p.exact[HX * g.volume + i];
#pragma unroll
    for (int a = 0; a < 3; a++) add_slopes(p, field, a, cell, curl);
    if (field == MAGNETIC) {
      for (int a = 0; a < 3; a++) h[a * g.volume] -= p.h_gain[a] * curl[a];
      continue;
    }
    const Medium *m = &p.table[p.media[i]];
    int site = p.media[i] - 1;
    bool is_site = site >= 0 && site < p.sites;
    size_t visit = (size_t)step * p.sites + site;
    for (int a = 0; a < 3; a++) {
      double current = is_site ? p.currents[3 * visit + a] : 0;
      e[a * g.volume] = m->keep[a] * e[a * g.volume] + m->gain[a] * (curl[a] - current);
    }
    for (int c = 0; is_site && c < COMPONENTS; c++) {
      p.exact[p.state_floats + COMPONENTS * visit + c] = e[c * g.volume];
    }
  }
}

void solve_scene(const Scene *p) {
  LAUNCH_REFERENCE(widen_start, *p);
  for (int step = 0; step < p->steps; step++) {
    LAUNCH_REFERENCE(half_step, *p, MAGNETIC, step);
    LAUNCH_REFERENCE(half_step, *p, ELECTRIC, step);
  }
}

// What the absorbers remember is a rung's own affair: a mistake there shows in the fields.
static __global__ void compare_scene(Scene p, Worst *worst) {
  FOR_EACH(i, COMPONENTS * p.grid.volume) {
    if (point_of(p.grid, i).x < p.grid.nx) compare(worst, &p.state[i], p.exact[i], 1);
  }
  FOR_EACH(i, (size_t)p.steps * p.sites * COMPONENTS) {
    compare(worst, &p.traces[i], p.exact[p.state_floats + i], 1);
  }
}

void check_scene(const Scene *p, Worst *worst) { LAUNCH_REFERENCE(compare_scene, *p, worst); }
