// The fields of a Yee grid and their curl. Vacuum and scenes are both built on this.
#pragma once
#include "../common/grid.h"

// A state is six grids, one after another.
enum { EX, EY, EZ, HX, HY, HZ, COMPONENTS };
enum { X, Y, Z };

#ifdef __CUDACC__
// The vector E (first = EX) or H (first = HX) of a cell. Outside the box it is zero.
static inline __device__ float3 load_field(const float *state, int first, Grid g, int x, int y,
                                           int z) {
  bool inside =
      (unsigned)x < (unsigned)g.nx && (unsigned)y < (unsigned)g.ny && (unsigned)z < (unsigned)g.nz;
  if (!inside) return make_float3(0, 0, 0);
  const float *at = &state[first * g.volume + index_of(g, x, y, z)];
  return make_float3(at[0], at[g.volume], at[2 * g.volume]);
}

static inline __device__ void store_field(float *state, int first, Grid g, int x, int y, int z,
                                          float3 v) {
  float *at = &state[first * g.volume + index_of(g, x, y, z)];
  at[0] = v.x;
  at[g.volume] = v.y;
  at[2 * g.volume] = v.z;
}

// How a field changes from cell to cell. Along each axis, a curl needs the two components that lie
// across it: y and z along x, z and x along y, x and y along z.
typedef struct {
  float along[3][2];
} Slopes;

// For H: from E in this cell and in the next one along x, y and z.
static inline __device__ Slopes slopes_ahead(float3 e, float3 east, float3 north, float3 up) {
  return {{{east.y - e.y, east.z - e.z}, {north.z - e.z, north.x - e.x}, {up.x - e.x, up.y - e.y}}};
}

// For E: from H in this cell and in the one before it.
static inline __device__ Slopes slopes_behind(float3 h, float3 west, float3 south, float3 down) {
  return {
      {{h.y - west.y, h.z - west.z}, {h.z - south.z, h.x - south.x}, {h.x - down.x, h.y - down.y}}};
}

static inline __device__ float3 curl(Slopes d) {
  return {d.along[Y][0] - d.along[Z][1], d.along[Z][0] - d.along[X][1],
          d.along[X][0] - d.along[Y][1]};
}
#endif
