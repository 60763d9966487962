// fdtd3d: Maxwell's equations on a Yee grid, in vacuum inside a metal box. One step is
//
//   H -= courant * curl E,  then  E += courant * curl H
//
// with H scaled so that both have the same units. Cell (x, y, z) stores Ex at (x + 1/2, y, z), Hx
// at (x, y + 1/2, z + 1/2), and so on in turn. The walls are at 0 and at nx, ny and nz, and the
// part of E that lies along a wall is zero. The far walls are just outside the arrays.
//
// fdtd2d: the same where nothing changes along z. Its state is three grids: Ez, Hx and Hy.
#pragma once
#include "../common/problem.h"
#include "curl.h"

typedef struct Args {
  const float *start;
  float *end;    // the state after `steps` steps
  float *spare;  // in 3D, room for one more state
  Grid grid;
  int first, count;  // the components that a state holds
  int steps;
  float courant;  // c dt / dx
  double *exact;  // the reference's own state
} Fdtd2d, Fdtd3d;

C_FUNCTION void solve_vacuum(const Args *p);
C_FUNCTION void check_vacuum(const Args *p, Worst *worst);
