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
          "only %.1f cells per wavelength in %.40s, at the %.3g Hz that '%.40s' reaches; for %d, "
          "use cells of %.4g m",
          floor(10 * wavelength / cell) / 10, slowest->name, frequency, fastest->name,
          CELLS_PER_WAVELENGTH, wavelength / CELLS_PER_WAVELENGTH);
}

// A dipole's edge touches four cells, and a receiver has its own. Behind a near wall, all is metal.
static bool touches_metal(const Model *model, const Point *point) {
  Region around;
  for (int a = X; a <= Z; a++) {
    around.to[a] = model->sites[point->site].at[a] + 1;
    around.from[a] = around.to[a] - (point->waveform && a != point->axis ? 2 : 1);
    if (around.from[a] < 0) return true;
  }
  unsigned short m[4] = {0};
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
  if (touches_metal(model, point)) {
    warn_at(point->line, "%s",
            point->waveform ? "this dipole touches metal, so it radiates nothing"
                            : "this receiver is inside metal, where E is zero");
  }
  if (point->waveform && point->waveform->frequency * model->steps * model->dt < 0.1) {
    warn_at(point->line, "the run ends after %.3g s, before a wave of %g Hz has got going",
            model->steps * model->dt, point->waveform->frequency);
  }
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
