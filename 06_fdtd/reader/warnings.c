#include "input.h"

// With fewer, a wave runs several percent too slowly, and a pulse trails ripples.
enum { CELLS_PER_WAVELENGTH = 10 };

static void check_resolution(const Input *input) {
  const Model *model = &input->model;
  const Material *slowest = &model->materials[FREE_SPACE];
  for (int i = 0; i < model->shape_count; i++) {
    const Material *m = &model->materials[model->shapes[i].material];
    if (m->permittivity > slowest->permittivity) slowest = m;
  }
  const Waveform *fastest = NULL;
  double frequency = 0, cell = 0;
  for (int i = 0; i < input->dipole_count; i++) {
    const Waveform *w = input->dipoles[i].waveform;
    if (w->frequency * w->type->bandwidth <= frequency) continue;
    fastest = w, frequency = w->frequency * w->type->bandwidth;
  }
  for (int a = X; a <= Z; a++) cell = fmax(cell, model->cells[a] > 1 ? model->spacing[a] : 0);
  if (!fastest) return;
  double wavelength = LIGHT_SPEED / sqrt(slowest->permittivity) / frequency;
  if (wavelength >= CELLS_PER_WAVELENGTH * cell) return;
  warn_at(fastest->line,
          "only %.2g cells per wavelength in %.40s, at the %.3g Hz that '%.40s' reaches; for %d, "
          "use cells of %.2g m",
          wavelength / cell, slowest->name, frequency, fastest->name, CELLS_PER_WAVELENGTH,
          wavelength / CELLS_PER_WAVELENGTH);
}

// A dipole's edge is metal if it lies on a near wall, or if any of its four cells is.
static bool is_shorted(const Model *model, const Point *dipole) {
  Region around;
  for (int a = X; a <= Z; a++) {
    around.to[a] = model->sites[dipole->site].at[a] + 1;
    around.from[a] = around.to[a] - (a == dipole->axis ? 1 : 2);
    if (around.from[a] < 0) return true;
  }
  unsigned short m[4];
  paint(model, around, m);
  return m[0] == PEC || m[1] == PEC || m[2] == PEC || m[3] == PEC;
}

static void check_point(const Model *model, const Point *point) {
  const int *at = model->sites[point->site].at;
  bool absorbed = false;
  for (int a = X; a <= Z; a++) {
    absorbed |=
        at[a] < model->absorber[0][a] || at[a] > (int)model->cells[a] - model->absorber[1][a];
  }
  if (absorbed)
    warn_at(point->line, "this point is inside an absorber, where the fields are not physical");
  if (point->waveform && is_shorted(model, point))
    warn_at(point->line, "this dipole touches metal, so it radiates nothing");
}

void give_warnings(const Input *input) {
  const Model *model = &input->model;
  if (input->dipole_count == 0)
    warn_at(0, "there is no #hertzian_dipole, so every field stays zero");
  if (input->receiver_count == 0) warn_at(0, "there is no #rx, so there will be no traces");
  check_resolution(input);
  for (int i = 0; i < input->dipole_count; i++) check_point(model, &input->dipoles[i]);
  for (int i = 0; i < input->receiver_count; i++) check_point(model, &input->receivers[i]);
  for (const Shape *s = model->shapes; s < model->shapes + model->shape_count; s++) {
    if (!covers_a_cell(model, s))
      warn_at(s->line, "this shape holds no cell's centre, so it does nothing");
  }
}
