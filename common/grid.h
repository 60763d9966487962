// Images and 3D grids are stored row by row, with x fastest. Each row is padded to its `pitch`,
// so that every row starts on an address that suits a float4. The padding of an input holds junk,
// and the padding of an output may be overwritten.
#pragma once
#include "rung.h"

// Long rows start on a 128-byte cache line. For short rows that would waste too much.
static inline int row_pitch(int width) {
  int multiple = width < 256 ? 4 : 32;
  return (int)ceil_div(width, multiple) * multiple;
}

// Point (x, y, z) is element z * plane + y * pitch + x.
typedef struct {
  int nx, ny, nz;
  size_t pitch, plane, volume;
} Grid;

static inline Grid make_grid(const size_t size[3]) {
  size_t pitch = row_pitch((int)size[0]), plane = pitch * size[1];
  Grid grid = {(int)size[0], (int)size[1], (int)size[2], pitch, plane, plane * size[2]};
  return grid;
}

#ifdef __CUDACC__
static inline __device__ size_t index_of(Grid g, int x, int y, int z) {
  return z * g.plane + y * g.pitch + x;
}

// The reverse. In the padding, x is g.nx or more.
static inline __device__ int3 point_of(Grid g, size_t index) {
  return make_int3(index % g.pitch, index % g.plane / g.pitch, index / g.plane);
}

// A float4 is loaded in one piece, and an array can be looped over. In registers, these cost
// nothing.
static inline __device__ void unpack(float *to, float4 quad) {
  to[0] = quad.x, to[1] = quad.y, to[2] = quad.z, to[3] = quad.w;
}

static inline __device__ float4 pack(const float *from) {
  return make_float4(from[0], from[1], from[2], from[3]);
}
#endif
