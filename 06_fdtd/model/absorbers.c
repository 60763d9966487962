// The absorbing layers: a convolutional perfectly matched layer (CPML), with kappa 1 and alpha 0.
#include <stdlib.h>

#include "../../common/harness/fail.h"
#include "model.h"

// A slab's bounds are made even, so that the fast rung's pairs of cells never straddle them.
Absorber lay_out_absorber(const Model *model, int axis, size_t offset) {
  int extent = (int)model->cells[axis], far = model->absorber[1][axis];
  int low = (model->absorber[0][axis] + 1) / 2 * 2, high = far ? (extent - far) / 2 * 2 : extent;
  size_t size[] = {model->cells[X], model->cells[Y], model->cells[Z]};
  size[axis] = low + extent - high;
  return (Absorber){low, high, make_grid(size), offset};
}

static double mean_permittivity(const Model *model, Region face) {
  size_t count = cells_in(face);
  unsigned short *materials = allocate_zeroed(count, sizeof *materials);
  paint(model, face, materials);
  double sum = 0;
  for (size_t i = 0; i < count; i++) sum += model->materials[materials[i]].permittivity;
  free(materials);
  return sum / (double)count;
}

// A sudden loss would reflect, so it grows as the fourth power of the depth. E lies at whole cells
// from the wall, and H half a cell further along the axis.
void upload_decay(const Model *part, int axis, const Absorber *a) {
  const Model *model = part->whole ? part->whole : part;
  int extent = (int)model->cells[axis];
  float(*decay)[2] = allocate_zeroed(extent, sizeof *decay);
  for (int i = 0; i < extent; i++) decay[i][ELECTRIC] = decay[i][MAGNETIC] = 1;
  for (int far = 0; far < 2; far++) {
    int thickness = model->absorber[far][axis];
    if (thickness == 0) continue;
    double permittivity = mean_permittivity(model, layer_of(model, axis, far ? extent - 1 : 0));
    double most = 4 * LIGHT_SPEED * model->dt / (model->spacing[axis] * sqrt(permittivity));
    for (int i = 0; i < thickness; i++) {
      for (int field = ELECTRIC; field <= MAGNETIC; field++) {
        double position = i + 0.5 * field, depth = far ? position : thickness - position;
        decay[far * (extent - thickness) + i][field] = exp(-most * pow(depth / thickness, 4));
      }
    }
  }
  CUDA_CHECK(cudaMemcpy((void *)a->decay, &decay[part->origin[axis]],
                        part->cells[axis] * sizeof *decay, cudaMemcpyHostToDevice));
  free(decay);
}
