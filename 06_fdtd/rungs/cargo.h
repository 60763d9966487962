// In a scene, more than the fields must travel through the time levels: so must each cell's medium,
// and what its absorbers remember. ZONE is known when compiling, so what it lacks costs nothing.
#pragma once
#include "../media.h"
#include "zones.h"

typedef struct {
  Pair field;           // E or H
  float2 memory[2][3];  // for each cell and axis
  unsigned media;       // with E: the numbers of both cells
} Cargo;

static inline __device__ int medium_in(const Cargo &e, int c) { return e.media >> 16 * c & 0xffff; }

#define FOR_EACH_AXIS_FELT(axis) \
  _Pragma("unroll") for (int axis = X; axis <= Z; axis++) if (feels(ZONE, axis))

// Adds the rest to a pair that is loaded already.
template <int ZONE>
static inline __device__ Cargo load_cargo(const Pair &pair, int field, const Scene &p,
                                          const float *old, Place me, int z, bool wanted) {
  Cargo cargo = {pair};
  if (!wanted || !me.inside) return cargo;
  const int3 cell = {me.x, me.y, z};
  const unsigned short *media = &p.media[index_of(p.grid, me.x, me.y, z)];
  if (field == ELECTRIC) cargo.media = __ldg((const unsigned *)media);
  FOR_EACH_AXIS_FELT(axis) {
    if (!in_slab(p, axis, cell)) continue;
    float4 both = *(const float4 *)&old[memory_index(p, axis, field, cell)];
    cargo.memory[0][axis] = make_float2(both.x, both.y);
    cargo.memory[1][axis] = make_float2(both.z, both.w);
  }
  return cargo;
}

template <int ZONE>
static inline __device__ void store_cargo(const Cargo &cargo, int field, const Scene &p,
                                          float *state, Place me, int z) {
  store_pair(state + 3 * field * p.grid.volume, p.grid, me, z, cargo.field);
  const int3 cell = {me.x, me.y, z};
  FOR_EACH_AXIS_FELT(axis) {
    if (!me.owned || !in_slab(p, axis, cell)) continue;
    float2 first = cargo.memory[0][axis], second = cargo.memory[1][axis];
    float4 both = make_float4(first.x, first.y, second.x, second.y);
    __stcs((float4 *)&state[memory_index(p, axis, field, cell)], both);
  }
}

// Outside the grid, any decay will do. __ldg() promises that nothing writes to it.
static inline __device__ float decay_at(const Scene &p, int axis, int field, unsigned position) {
  unsigned extent = axis == X ? p.grid.nx : axis == Y ? p.grid.ny : p.grid.nz;
  return __ldg(&p.absorbers[axis].decay[2 * min(position, extent - 1) + field]);
}

// Every cell of the zone goes through its absorbers. For one that is not in them, the decay is 1.
template <int ZONE>
static inline __device__ float3 absorbed_curl(Slopes d, float2 memory[3], float2 across,
                                              float along_z) {
  const float decay[] = {across.x, across.y, along_z};
  FOR_EACH_AXIS_FELT(axis) absorb(d.along[axis], &memory[axis], decay[axis]);
  return curl(d);
}
