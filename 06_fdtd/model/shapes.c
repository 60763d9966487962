// Which material each cell is made of: that of the last shape which holds the cell's centre.
#include <string.h>

#include "model.h"

size_t cells_in(Region r) {
  return (size_t)(r.to[X] - r.from[X]) * (r.to[Y] - r.from[Y]) * (r.to[Z] - r.from[Z]);
}

Region whole_grid(const Model *model) {
  return (Region){.to = {model->cells[X], model->cells[Y], model->cells[Z]}};
}

Region layer_of(const Model *model, int axis, int position) {
  Region layer = whole_grid(model);
  layer.from[axis] = position;
  layer.to[axis] = position + 1;
  return layer;
}

// The part of a region that a shape could reach.
static Region within_reach(const Model *model, const Shape *shape, Region region) {
  for (int a = X; a <= Z; a++) {
    double reach = ceil(shape->radius / model->spacing[a]);
    region.from[a] = fmax(region.from[a], fmin(shape->from[a], shape->to[a]) - reach);
    region.to[a] = fmin(region.to[a], fmax(shape->from[a], shape->to[a]) + reach);
    if (region.from[a] >= region.to[a]) return (Region){0};
  }
  return region;
}

// For a cell within reach.
static bool holds(const Model *model, const Shape *shape, int x, int y, int z) {
  if (shape->form == BOX) return true;
  const int cell[] = {x, y, z};
  double distance2 = 0, length2 = 0, along = 0;
  for (int a = X; a <= Z; a++) {
    double offset = (cell[a] + 0.5 - shape->from[a]) * model->spacing[a];
    double axis = (shape->to[a] - shape->from[a]) * model->spacing[a];
    distance2 += offset * offset;
    length2 += axis * axis;
    along += offset * axis;
  }
  if (shape->form == CYLINDER) {
    if (along < 0 || along > length2) return false;
    distance2 -= along * along / length2;
  }
  return distance2 <= shape->radius * shape->radius;
}

#define FOR_EACH_IN(region)                                 \
  for (int z = (region).from[Z]; z < (region).to[Z]; z++)   \
    for (int y = (region).from[Y]; y < (region).to[Y]; y++) \
      for (int x = (region).from[X]; x < (region).to[X]; x++)

void paint(const Model *model, Region r, unsigned short *materials) {
  size_t width = r.to[X] - r.from[X], height = r.to[Y] - r.from[Y];
  memset(materials, FREE_SPACE, cells_in(r) * sizeof *materials);
  for (const Shape *shape = model->shapes; shape < model->shapes + model->shape_count; shape++) {
    Region reach = within_reach(model, shape, r);
    FOR_EACH_IN(reach) {
      size_t i = ((z - r.from[Z]) * height + y - r.from[Y]) * width + x - r.from[X];
      if (holds(model, shape, x, y, z)) materials[i] = shape->material;
    }
  }
}

bool covers_a_cell(const Model *model, const Shape *shape) {
  Region reach = within_reach(model, shape, whole_grid(model));
  FOR_EACH_IN(reach) {
    if (holds(model, shape, x, y, z)) return true;
  }
  return false;
}
