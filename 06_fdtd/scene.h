// scene: Maxwell's equations among lossy dielectrics and metal, with sources, receivers, and walls
// that absorb. The grid is that of vacuum.h, and media.h has the physics of a cell.
//
// A state holds each field times the cell's length along it, and H times 377 ohms as well. Then all
// six are in volts, and a curl is bare differences even where the cells are not cubes.
#pragma once
#include "../common/problem.h"
#include "curl.h"

// What E's three components in one cell lie in: E = keep * E + gain * (curl H - current).
typedef struct __attribute__((aligned(16))) {
  float keep[3], gain[3];
} Medium;

// Each cell has the number of a row in a table of media. Row 0 is metal. A cell with a dipole or a
// receiver is a site, and has a row of its own: site 0 has row 1, and so on.
enum { METAL = 0, MAX_MEDIA = 1 << 16 };
enum { ELECTRIC, MAGNETIC };

// The absorbing layers at both ends of one axis. Their cells are stored side by side.
typedef struct {
  int low, high;       // the slab holds the cells before `low`, and those from `high` on
  Grid slab;           // the grid without the cells in between
  size_t offset;       // in a state: where two floats for E in each cell begin, and then two for H
  const float *decay;  // one for E and one for H at each position along the axis
} Absorber;

typedef struct Args {
  const float *start;  // the six fields to start from, or NULL to go on from `state`
  float *state;        // the six fields, then what the absorbers remember. Stepped in place
  float *spare;        // room for one more state
  size_t state_floats;
  Grid grid;
  int steps;

  const unsigned short *media;
  const Medium *table;
  float h_gain[3];  // H -= h_gain * curl E
  Absorber absorbers[3];

  int sites;
  const float *currents;  // [step][site][3]
  float *traces;          // [step][site][6]: the fields after that step
  double *exact;          // the reference's own state, then its traces
} Scene;

C_FUNCTION void solve_scene(const Scene *p);
C_FUNCTION void check_scene(const Scene *p, Worst *worst);
