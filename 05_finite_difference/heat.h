// heat2d and heat3d: heat spreads over a grid. In each time step,
//
//   new[point] = centre * old[point] + side * (the sum of old over its 4 or 6 neighbours)
//
// with zero outside the grid. A 2D grid has nz = 1.
#pragma once
#include "../common/grid.h"
#include "../common/problem.h"

typedef struct Args {
  const float *start;
  float *end, *spare;             // the result, and room for one more grid
  double *exact[2], error_scale;  // for the reference alone
  Grid grid;
  int steps;
  float centre, side;
} Heat;

C_FUNCTION void solve_heat(const Heat *p);
C_FUNCTION void check_heat(const Heat *p, Worst *worst);

// A pass cannot write the grid that it reads, so passes take turns, and the last writes `end`.
static inline float *written_by(const Heat *p, int pass, int passes) {
  return (passes - pass) % 2 ? p->end : p->spare;
}

static inline const float *read_by(const Heat *p, int pass, int passes) {
  return pass == 0 ? p->start : written_by(p, pass - 1, passes);
}
