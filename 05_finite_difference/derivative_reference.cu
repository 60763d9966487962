#include "../common/reference.h"
#include "derivative.h"

static __global__ void compare_derivative(Derivative p, Worst *worst) {
  FOR_EACH(i, p.grid.volume) {
    int3 at = point_of(p.grid, i);
    if (at.x >= p.grid.nx) continue;
    int n = p.extent, position = p.axis == X ? at.x : p.axis == Y ? at.y : at.z;
    const float *line = &p.f[i - position * p.stride];
    double sum = 0, magnitude = 0;
    for (int r = 1; r <= RADIUS; r++) {
      double ahead = line[(position + r) % n * p.stride];
      double behind = line[((position - r) % n + n) % n * p.stride];
      sum += p.weight[r - 1] * (ahead - behind);
      magnitude += fabsf(p.weight[r - 1]) * (fabs(ahead) + fabs(behind));
    }
    compare(worst, &p.df[i], sum, magnitude);
  }
}

void check_derivative(const Derivative *p, Worst *worst) {
  LAUNCH_REFERENCE(compare_derivative, *p, worst);
}
