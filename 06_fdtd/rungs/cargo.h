// In a scene, more than the fields must travel through the time levels: so must each cell's medium,
// and what its absorbers remember. ZONE is known when compiling, so what it lacks costs nothing.
#pragma once
#include "../media.h"
#include "zones.h"

template <int ROWS>
struct Cargo {
  Patch<ROWS> field;          // E or H
  float2 memory[ROWS][2][3];  // for each cell and axis
  unsigned media[ROWS];       // with E: the numbers of both cells of a row
};

static inline __device__ int medium_in(unsigned media, int c) { return media >> 16 * c & 0xffff; }

#define FOR_EACH_AXIS_FELT(axis) \
  _Pragma("unroll") for (int axis = X; axis <= Z; axis++) if (feels(ZONE, axis))

// Adds the rest to a patch that is loaded already.
template <int ZONE, int ROWS>
static inline __device__ Cargo<ROWS> load_cargo(const Patch<ROWS> &patch, int field, const Scene &p,
                                                const float *old, const Place<ROWS> &me, int z,
                                                bool wanted) {
  Cargo<ROWS> cargo = {patch};
  FOR_EACH_ROW(r) {
    if (!wanted || !me.inside[r]) continue;
    const int3 cell = {me.x, me.y + r, z};
    const unsigned short *media = &p.media[index_of(p.grid, cell.x, cell.y, z)];
    if (field == ELECTRIC) cargo.media[r] = __ldg((const unsigned *)media);
    FOR_EACH_AXIS_FELT(axis) {
      if (!in_slab(p, axis, cell)) continue;
      float4 pair = *(const float4 *)&old[memory_index(p, axis, field, cell)];
      cargo.memory[r][0][axis] = make_float2(pair.x, pair.y);
      cargo.memory[r][1][axis] = make_float2(pair.z, pair.w);
    }
  }
  return cargo;
}

template <int ZONE, int ROWS>
static inline __device__ void store_cargo(const Cargo<ROWS> &cargo, int field, const Scene &p,
                                          float *state, const Place<ROWS> &me, int z) {
  store_patch(state + 3 * field * p.grid.volume, p.grid, me, z, cargo.field);
  FOR_EACH_ROW(r) {
    const int3 cell = {me.x, me.y + r, z};
    FOR_EACH_AXIS_FELT(axis) {
      if (!me.owned[r] || !in_slab(p, axis, cell)) continue;
      float2 first = cargo.memory[r][0][axis], second = cargo.memory[r][1][axis];
      float4 pair = make_float4(first.x, first.y, second.x, second.y);
      __stcs((float4 *)&state[memory_index(p, axis, field, cell)], pair);
    }
  }
}

// Outside the grid, any decay will do. __ldg() promises that nothing writes to it.
static inline __device__ float decay_at(const Scene &p, int axis, int field, unsigned position) {
  unsigned extent = axis == X ? p.grid.nx : axis == Y ? p.grid.ny : p.grid.nz;
  return __ldg(&p.absorbers[axis].decay[2 * min(position, extent - 1) + field]);
}

// Every cell of the zone goes through its absorbers. For one that is not in them, the decay is 1.
template <int ZONE>
static inline __device__ Slopes absorbed_in(Slopes d, float2 memory[3], float2 across,
                                            float along_z) {
  const float decay[] = {across.x, across.y, along_z};
  FOR_EACH_AXIS_FELT(axis) absorb(d.along[axis], &memory[axis], decay[axis]);
  return d;
}
