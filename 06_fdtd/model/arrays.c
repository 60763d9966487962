// Lays a model out in the device's memory.
#include "model.h"

// The Courant limit. An axis of one cell does not count, since nothing changes along it.
double longest_stable_step(const Model *model) {
  double sum = 0;
  for (int a = X; a <= Z; a++) sum += model->cells[a] > 1 ? pow(model->spacing[a], -2) : 0;
  return 1 / (LIGHT_SPEED * sqrt(sum));
}

void describe_arrays(const Model *model, Grid g, Job *job, Scene *p) {
  *p = (Scene){.grid = g, .steps = model->steps, .sites = model->site_count};
  p->state_floats = COMPONENTS * g.volume;
  for (int axis = X; axis <= Z; axis++) {
    p->h_gain[axis] = gain_in(model, axis, 1);
    Absorber *a = &p->absorbers[axis];
    *a = lay_out_absorber(model, axis, p->state_floats);
    p->state_floats += 4 * a->slab.volume;
    add_buffer(job, CONSTANT, "decay", &a->decay, 2 * model->cells[axis] * sizeof(float));
  }
  size_t visits = (size_t)p->steps * p->sites;
  add_buffer(job, CONSTANT, "media", &p->media, g.volume * sizeof *p->media);
  add_buffer(job, CONSTANT, "table", &p->table, MAX_MEDIA * sizeof(Medium));
  add_buffer(job, INPUT, "currents", &p->currents, 3 * visits * sizeof(float));
  add_buffer(job, OUTPUT, "state", &p->state, p->state_floats * sizeof(float));
  add_buffer(job, OUTPUT, "traces", &p->traces, COMPONENTS * visits * sizeof(float));
}

bool fill_arrays(const Model *model, const Scene *p) {
  for (int axis = X; axis <= Z; axis++) upload_decay(model, axis, &p->absorbers[axis]);
  return upload_media(model, p);
}
