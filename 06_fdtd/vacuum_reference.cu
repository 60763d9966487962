#include "../common/reference.h"
#include "vacuum.h"

static __global__ void widen_start(Fdtd3d p) {
  FOR_EACH(i, p.count * p.grid.volume) p.exact[p.first * p.grid.volume + i] = p.start[i];
}

// Component a of a curl is d(c)/db - d(b)/dc, where a, b and c are the axes in turn. H takes its
// differences forwards and E backwards.
static __global__ void half_step(Fdtd3d p, bool electric) {
  const Grid g = p.grid;
  const int extent[] = {g.nx, g.ny, g.nz};
  const size_t stride[] = {1, g.pitch, g.plane};
  FOR_EACH(i, g.volume) {
    int3 point = point_of(g, i);
    if (point.x >= g.nx) continue;
    const int at[] = {point.x, point.y, point.z};
    double *e = &p.exact[EX * g.volume + i], *h = &p.exact[HX * g.volume + i];
    for (int a = 0; a < 3; a++) {
      int b = (a + 1) % 3, c = (a + 2) % 3;
      if (!electric) {
        const double *eb = &e[b * g.volume], *ec = &e[c * g.volume];
        double dc_db = (at[b] + 1 < extent[b] ? ec[stride[b]] : 0) - *ec;
        double db_dc = (at[c] + 1 < extent[c] ? eb[stride[c]] : 0) - *eb;
        h[a * g.volume] -= p.courant * (dc_db - db_dc);
      } else if (at[b] == 0 || at[c] == 0) {
        e[a * g.volume] = 0;
      } else {
        const double *hb = &h[b * g.volume], *hc = &h[c * g.volume];
        e[a * g.volume] += p.courant * ((*hc - *(hc - stride[b])) - (*hb - *(hb - stride[c])));
      }
    }
  }
}

// A 2D grid is a 3D one that is one cell thick. The other three components start and stay at zero.
void solve_vacuum(const Fdtd3d *p) {
  CUDA_CHECK(cudaMemset(p->exact, 0, COMPONENTS * p->grid.volume * sizeof(double)));
  LAUNCH_REFERENCE(widen_start, *p);
  for (int step = 0; step < p->steps; step++) {
    LAUNCH_REFERENCE(half_step, *p, false);
    LAUNCH_REFERENCE(half_step, *p, true);
  }
}

static __global__ void compare_fields(Fdtd3d p, Worst *worst) {
  const double *exact = &p.exact[p.first * p.grid.volume];
  FOR_EACH(i, p.count * p.grid.volume) {
    if (point_of(p.grid, i).x < p.grid.nx) compare(worst, &p.end[i], exact[i], 1);
  }
}

void check_vacuum(const Fdtd3d *p, Worst *worst) { LAUNCH_REFERENCE(compare_fields, *p, worst); }
