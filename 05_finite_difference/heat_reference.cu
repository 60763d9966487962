#include "../common/reference.h"
#include "heat.h"

static __global__ void widen_start(Heat p) {
  FOR_EACH(i, p.grid.volume) p.exact[0][i] = p.start[i];
}

static __global__ void take_step(Heat p, const double *from, double *to) {
  const Grid g = p.grid;
  FOR_EACH(i, g.volume) {
    int3 at = point_of(g, i);
    if (at.x >= g.nx) continue;
    double around = (at.x > 0 ? from[i - 1] : 0) + (at.x + 1 < g.nx ? from[i + 1] : 0) +
                    (at.y > 0 ? from[i - g.pitch] : 0) + (at.y + 1 < g.ny ? from[i + g.pitch] : 0) +
                    (at.z > 0 ? from[i - g.plane] : 0) + (at.z + 1 < g.nz ? from[i + g.plane] : 0);
    to[i] = p.centre * from[i] + p.side * around;
  }
}

void solve_heat(const Heat *p) {
  LAUNCH_REFERENCE(widen_start, *p);
  for (int step = 0; step < p->steps; step++) {
    LAUNCH_REFERENCE(take_step, *p, p->exact[step % 2], p->exact[(step + 1) % 2]);
  }
}

static __global__ void compare_heat(Heat p, Worst *worst) {
  FOR_EACH(i, p.grid.volume) {
    if (point_of(p.grid, i).x < p.grid.nx)
      compare(worst, &p.end[i], p.exact[p.steps % 2][i], p.error_scale);
  }
}

void check_heat(const Heat *p, Worst *worst) { LAUNCH_REFERENCE(compare_heat, *p, worst); }
