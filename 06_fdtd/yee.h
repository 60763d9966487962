// The physics of one cell in vacuum, which the 3D rungs share. They differ only in how they move
// the data.
#pragma once
#include "vacuum.h"

// H's next value, from E in this cell and in the next one along x, y and z.
static inline __device__ float3 next_h(float3 h, float3 e, float3 east, float3 north, float3 up,
                                       float courant) {
  float3 c = curl(slopes_ahead(e, east, north, up));
  return {h.x - courant * c.x, h.y - courant * c.y, h.z - courant * c.z};
}

// E's next value, from the new H in this cell and in the one before it along x, y and z.
static inline __device__ float3 next_e(float3 e, float3 h, float3 west, float3 south, float3 down,
                                       float courant) {
  float3 c = curl(slopes_behind(h, west, south, down));
  return {e.x + courant * c.x, e.y + courant * c.y, e.z + courant * c.z};
}

// Metal allows no electric field along its surface.
static inline __device__ float3 apply_walls(float3 e, int x, int y, int z) {
  return {y == 0 || z == 0 ? 0 : e.x, z == 0 || x == 0 ? 0 : e.y, x == 0 || y == 0 ? 0 : e.z};
}
