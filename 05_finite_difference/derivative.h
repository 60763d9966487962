// derivative_x, _y and _z: the eighth-order first derivative of a periodic 3D field along one axis,
//
//   df[i] = sum over r = 1 to 4 of weight[r - 1] * (f[i + r] - f[i - r])
//
// where i + r and i - r wrap around. The field has period 1, so the spacing is 1 / extent.
#pragma once
#include "../common/grid.h"
#include "../common/problem.h"

enum { RADIUS = 4 };
typedef enum { X, Y, Z } Axis;

typedef struct Args {
  const float *f;
  float *df;
  Grid grid;
  Axis axis;
  int extent;     // points along the axis
  size_t stride;  // floats between neighbours along it
  float weight[RADIUS];
} Derivative;

C_FUNCTION void check_derivative(const Derivative *p, Worst *worst);

#ifdef __CUDACC__
// The lines along the axis lie side by side in x or, if the axis is x, in y. The remaining axis
// stacks them in layers.
static inline __host__ __device__ int lines_across(Derivative p) {
  return p.axis == X ? p.grid.ny : p.grid.nx;
}

static inline int layers(Derivative p) { return p.axis == Z ? p.grid.ny : p.grid.nz; }

static inline __device__ size_t line_at(Derivative p, int across, int layer) {
  return across * (p.axis == X ? p.grid.pitch : 1) +
         layer * (p.axis == Z ? p.grid.pitch : p.grid.plane);
}

// Brings a position that is just outside 0 to extent - 1 back inside. The loops avoid a
// division, and turn more than once only where the extent is less than the stencil's reach.
static inline __device__ int wrap(int position, int extent) {
#pragma unroll 1
  while (position < 0) position += extent;
#pragma unroll 1
  while (position >= extent) position -= extent;
  return position;
}

// The stencil, on a window of 2 * RADIUS + 1 values.
static inline __device__ float stencil(const float *weight, const float *window) {
  float sum = 0;
  for (int r = RADIUS; r >= 1; r--)
    sum += weight[r - 1] * (window[RADIUS + r] - window[RADIUS - r]);
  return sum;
}
#endif
