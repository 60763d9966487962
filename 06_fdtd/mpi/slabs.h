// Which layers of the grid a rank holds.
#pragma once
#include "../solver/team.h"

// Slabs lie along z, or along y if there is only one plane. Either way a layer is in one piece.
static inline int slab_axis(size_t nz) { return nz > 1 ? Z : Y; }

// Beside its own layers, a rank holds a copy of the nearest layer of each neighbour: a halo.
static inline bool has_halo_below(void) { return team.rank > 0; }
static inline bool has_halo_above(void) { return team.rank < team.ranks - 1; }
