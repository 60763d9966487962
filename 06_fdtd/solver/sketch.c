// A sketch is a line with the title and a line of JSON. For a movie, floats follow: the material of
// each pixel, and then for each frame its time and the field at each pixel.
#include <stdlib.h>

#include "slice.h"
#include "solver.h"

enum { MAX_PIXELS = 640 };  // along a side

// The movie shows the plane through the first dipole that is square to it, and E along the dipole.
typedef struct {
  int normal, position, axes[2];
  int stride[2], pixels[2];
} View;

static View view_of(const Input *input) {
  const Model *model = &input->model;
  const int normal = input->dipoles[0].axis;
  View view = {normal,
               model->sites[input->dipoles[0].site].at[normal],
               {normal == X ? Y : X, normal == Z ? Y : Z}};
  for (int i = 0; i < 2; i++) {
    view.stride[i] = (int)ceil_div(model->cells[view.axes[i]], MAX_PIXELS);
    view.pixels[i] = (int)ceil_div(model->cells[view.axes[i]], view.stride[i]);
  }
  return view;
}

static void write_points(FILE *file, const Model *model, const Point *points, int count) {
  for (int i = 0; i < count; i++) {
    const int *at = model->sites[points[i].site].at;
    fprintf(file, "%s[%d, %d, %d]", i ? ", " : "", at[X], at[Y], at[Z]);
  }
}

// Metal wins a pixel that covers several cells, so that a thin wall still shows.
static void write_materials(FILE *file, const Model *model, View v) {
  const size_t width = model->cells[v.axes[0]], count = (size_t)v.pixels[0] * v.pixels[1];
  const Region layer = layer_of(model, v.normal, v.position);
  unsigned short *cells = allocate_zeroed(cells_in(layer), sizeof *cells);
  float *pixels = allocate_zeroed(count, sizeof *pixels);
  paint(model, layer, cells);
  for (size_t i = 0; i < cells_in(layer); i++) {
    float *pixel = &pixels[i / width / v.stride[1] * v.pixels[0] + i % width / v.stride[0]];
    if (*pixel != PEC) *pixel = cells[i];
  }
  fwrite(pixels, sizeof *pixels, count, file);
  free(pixels);
  free(cells);
}

void write_sketch(FILE *file, const Input *input, bool movie) {
  const Model *model = &input->model;
  const double *d = model->spacing;
  fprintf(file, "%s\n{\"spacing\": [%g, %g, %g], \"dipoles\": [", input->title, d[X], d[Y], d[Z]);
  write_points(file, model, input->dipoles, input->dipole_count);
  fputs("], \"receivers\": [", file);
  write_points(file, model, input->receivers, input->receiver_count);
  if (!movie) {
    fputs("], \"view\": null}\n", file);
    return;
  }
  View v = view_of(input);
  fprintf(file,
          "], \"view\": {\"normal\": %d, \"position\": %d, \"axes\": [%d, %d], \"stride\": [%d, "
          "%d], \"pixels\": [%d, %d]}}\n",
          v.normal, v.position, v.axes[0], v.axes[1], v.stride[0], v.stride[1], v.pixels[0],
          v.pixels[1]);
  write_materials(file, model, v);
}

void write_frame(FILE *file, const Input *input, const Scene *p, int step) {
  const View v = view_of(input);
  const size_t apart[] = {1, p->grid.pitch, p->grid.plane},
               count = (size_t)v.pixels[0] * v.pixels[1];
  const Slice slice = {v.pixels[0], v.pixels[1], v.stride[0] * apart[v.axes[0]],
                       v.stride[1] * apart[v.axes[1]]};
  float *frame = allocate_zeroed(1 + count, sizeof *frame);
  frame[0] = (float)(step * input->model.dt);
  copy_slice(&p->state[v.normal * p->grid.volume + v.position * apart[v.normal]], slice, &frame[1]);
  fwrite(frame, sizeof *frame, 1 + count, file);
  free(frame);
}
