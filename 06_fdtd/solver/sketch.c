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

// In a pixel of several cells, metal wins, and then the material declared last. So a thin wall
// shows.
static void write_materials(FILE *file, const Model *model, View v) {
  const size_t width = model->cells[v.axes[0]], count = (size_t)v.pixels[0] * v.pixels[1];
  unsigned short *cells = allocate_zeroed(width, sizeof *cells);
  float *pixels = allocate_zeroed(count, sizeof *pixels);
  Region row = layer_of(model, v.normal, v.position);
  for (int y = 0; y < (int)model->cells[v.axes[1]]; y++) {
    row.from[v.axes[1]] = y, row.to[v.axes[1]] = y + 1;
    paint(model, row, cells);
    for (size_t x = 0; x < width; x++) {
      float *pixel = &pixels[(size_t)(y / v.stride[1]) * v.pixels[0] + x / v.stride[0]];
      if (*pixel != PEC) *pixel = cells[x] == PEC ? PEC : fmaxf(*pixel, cells[x]);
    }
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

// Each rank fills in the rows that it owns, and leaves zeros in the rest.
void write_frame(FILE *file, const Input *input, const Solver *solver, int step) {
  const View v = view_of(input);
  const Part *part = &solver->part;
  const Grid g = solver->scene.grid;
  const size_t apart[] = {1, g.pitch, g.plane}, count = (size_t)v.pixels[0] * v.pixels[1];
  float *pixels = allocate_zeroed(count, sizeof *pixels);

  Slice slice = {.row = v.pixels[0]};
  size_t first[2], corner = (v.position - part->model.origin[v.normal]) * apart[v.normal];
  for (int i = 0; i < 2; i++) {
    const int a = v.axes[i];
    first[i] = ceil_div(part->own.from[a], v.stride[i]);
    slice.pixels[i] = (int)(ceil_div(part->own.to[a], v.stride[i]) - first[i]);
    slice.apart[i] = v.stride[i] * apart[a];
    corner += (first[i] * v.stride[i] - part->model.origin[a]) * apart[a];
  }
  bool in_view = v.position >= part->own.from[v.normal] && v.position < part->own.to[v.normal];
  if (in_view && slice.pixels[0] > 0 && slice.pixels[1] > 0) {
    const float *field = &solver->scene.state[v.normal * g.volume];
    copy_slice(&field[corner], slice, &pixels[first[1] * v.pixels[0] + first[0]]);
  }
  add_up(pixels, count);
  const float time = (float)(step * input->model.dt);
  if (file) fwrite(&time, sizeof time, 1, file), fwrite(pixels, sizeof *pixels, count, file);
  free(pixels);
}
