// The physics of one cell of a scene, which both of its rungs share.
#pragma once
#include "scene.h"

static inline __device__ int along(int axis, int3 cell) {
  return axis == X ? cell.x : axis == Y ? cell.y : cell.z;
}

static inline __device__ bool in_slab(const Scene &p, int axis, int3 cell) {
  return along(axis, cell) < p.absorbers[axis].low || along(axis, cell) >= p.absorbers[axis].high;
}

// Where in a state a cell of this axis's slab has its two floats of memory for E, or for H.
static inline __device__ size_t memory_index(const Scene &p, int axis, int field, int3 cell) {
  const Absorber &a = p.absorbers[axis];
  int gap = along(axis, cell) >= a.high ? a.high - a.low : 0;
  size_t i = index_of(a.slab, cell.x - (axis == X) * gap, cell.y - (axis == Y) * gap,
                      cell.z - (axis == Z) * gap);
  return a.offset + 2 * (field * a.slab.volume + i);
}

// An absorber subtracts from each slope along its axis a fading memory of that slope. A wave that
// enters it dies away without being reflected. With a decay of 1 and no memory, it does nothing.
static inline __device__ void absorb(float slopes[2], float2 *memory, float decay) {
  float first = decay * (slopes[0] + memory->x), second = decay * (slopes[1] + memory->y);
  *memory = make_float2(first - slopes[0], second - slopes[1]);
  slopes[0] = first, slopes[1] = second;
}

// In both of these, c is the curl of the other field.
static inline __device__ float3 step_h(const Scene &p, float3 h, float3 c) {
  return {h.x - p.h_gain[X] * c.x, h.y - p.h_gain[Y] * c.y, h.z - p.h_gain[Z] * c.z};
}

static inline __device__ float3 step_e(Medium m, float3 e, float3 c) {
  return {m.keep[X] * e.x + m.gain[X] * c.x, m.keep[Y] * e.y + m.gain[Y] * c.y,
          m.keep[Z] * e.z + m.gain[Z] * c.z};
}

static inline __device__ bool is_site(const Scene &p, int medium) {
  return medium != METAL && medium <= p.sites;
}

// Completes a site's new E with the current that flows there, and can record both fields.
static inline __device__ float3 visit_site(const Scene &p, int medium, int step, float3 e, float3 h,
                                           bool record) {
  size_t visit = (size_t)step * p.sites + medium - 1;
  const float *gain = p.table[medium].gain, *current = &p.currents[3 * visit];
  e = {e.x - gain[X] * current[X], e.y - gain[Y] * current[Y], e.z - gain[Z] * current[Z]};
  if (record) {
    float3 *trace = (float3 *)&p.traces[COMPONENTS * visit];
    trace[ELECTRIC] = e;
    trace[MAGNETIC] = h;
  }
  return e;
}
