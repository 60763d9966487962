// A rank's slab is a small model of its own, with every shape and site moved to its coordinates.
#include "slabs.h"

#include <limits.h>

#include "../../common/harness/fail.h"

static int clamped(int value, int most) { return value < 0 ? 0 : value > most ? most : value; }

static Model cut_out(const Model *whole, int axis, int from, int to) {
  Model slab = *whole;
  slab.whole = whole;
  slab.origin[axis] = from;
  slab.cells[axis] = to - from;
  int near_end = whole->absorber[0][axis],
      far_start = (int)whole->cells[axis] - whole->absorber[1][axis];
  slab.absorber[0][axis] = clamped(near_end - from, to - from);
  slab.absorber[1][axis] = clamped(to - far_start, to - from);

  slab.shapes = allocate_zeroed(whole->shape_count + 1, sizeof *slab.shapes);
  for (int i = 0; i < whole->shape_count; i++) {
    slab.shapes[i] = whole->shapes[i];
    slab.shapes[i].from[axis] -= from;
    slab.shapes[i].to[axis] -= from;
  }
  slab.sites = allocate_zeroed(whole->site_count + 1, sizeof *slab.sites);
  for (int i = 0; i < whole->site_count; i++) {
    slab.sites[i] = whole->sites[i];
    slab.sites[i].at[axis] -= from;
  }
  return slab;
}

Part my_part(const Input *input) {
  const Model *whole = &input->model;
  const int axis = slab_axis(whole->cells[Z]);
  const long layers = (long)whole->cells[axis];
  if (layers < team.ranks) {
    refuse_at(input->domain_line, "%d ranks need a layer each, and there are %ld cells along %c",
              team.ranks, layers, axis_name(axis));
  }
  if (axis == Z && row_pitch((int)whole->cells[X]) * whole->cells[Y] > INT_MAX / 2) {
    refuse_at(input->domain_line, "a plane of over 2^30 cells is too large for one message");
  }
  Region own = whole_grid(whole);
  own.from[axis] = (int)(layers * team.rank / team.ranks);
  own.to[axis] = (int)(layers * (team.rank + 1) / team.ranks);
  return (Part){
      cut_out(whole, axis, own.from[axis] - has_halo_below(), own.to[axis] + has_halo_above()),
      own};
}
