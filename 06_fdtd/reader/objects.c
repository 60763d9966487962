// Materials and waveforms, and the things that are made of them and placed in the grid.
#include <string.h>

#include "../../common/harness/fail.h"
#include "input.h"

enum { MAX_NAMES = 1000, MAX_SITES = 10000 };

void make_room_for_objects(Input *input, size_t commands) {
  Model *model = &input->model;
  model->materials = allocate_zeroed(BUILT_IN_MATERIALS + MAX_NAMES, sizeof(Material));
  model->materials[FREE_SPACE] = (Material){"free_space", 1};
  model->materials[PEC] = (Material){"pec", 1};
  model->material_count = BUILT_IN_MATERIALS;
  model->shapes = allocate_zeroed(commands, sizeof(Shape));
  model->sites = allocate_zeroed(MAX_SITES, sizeof(Site));
  input->waveforms = allocate_zeroed(MAX_NAMES, sizeof(Waveform));
  input->dipoles = allocate_zeroed(commands, sizeof(Point));
  input->receivers = allocate_zeroed(commands, sizeof(Point));
}

// These two give -1 or NULL for a name that they do not know.
static int find_material(const Model *model, const char *name) {
  int i = model->material_count - 1;
  while (i >= 0 && strcmp(model->materials[i].name, name) != 0) i--;
  return i;
}

static const Waveform *find_waveform(const Input *input, const char *name) {
  for (int i = 0; i < input->waveform_count; i++) {
    if (strcmp(input->waveforms[i].name, name) == 0) return &input->waveforms[i];
  }
  return NULL;
}

void read_material(const Command *c, Input *input) {
  Model *model = &input->model;
  Material m = {.name = c->words[4]};
  m.permittivity = number_within(c, 0, "eps_r", 1, 1e12);
  m.conductivity = number_within(c, 1, "sigma", 0, 1e12);
  if (number(c, 2) != 1 || number(c, 3) != 0) {
    refuse_at(c->line,
              "'%.40s %.40s' is a magnetic material: mu_r must be 1, and the magnetic loss 0",
              c->words[2], c->words[3]);
  }
  if (find_material(model, m.name) >= 0)
    refuse_at(c->line, "there is a material '%.40s' already", m.name);
  if (model->material_count == BUILT_IN_MATERIALS + MAX_NAMES)
    refuse_at(c->line, "a scene may have at most %d materials", MAX_NAMES);
  model->materials[model->material_count++] = m;
}

void read_waveform(const Command *c, Input *input) {
  Waveform w = {.name = c->words[3], .type = waveform_type(c, 0), .line = c->line};
  w.amplitude = number(c, 1);
  w.frequency = number_within(c, 2, "the frequency", 1e-6, 1e24);
  if (find_waveform(input, w.name))
    refuse_at(c->line, "there is a waveform '%.40s' already", w.name);
  if (input->waveform_count == MAX_NAMES)
    refuse_at(c->line, "a scene may have at most %d waveforms", MAX_NAMES);
  input->waveforms[input->waveform_count++] = w;
}

// From three words, starting at `first`.
static void read_node(const Command *c, int first, const Model *model, int node[3]) {
  for (int a = X; a <= Z; a++) {
    double cells = (double)model->cells[a],
           at = nearest_node(number(c, first + a), model->spacing[a]);
    if (at < 0 || at > cells) {
      refuse_at(c->line, "%c = '%.40s' is outside the domain, which runs from 0 to %g",
                axis_name(a), c->words[first + a], cells * model->spacing[a]);
    }
    node[a] = (int)at;
  }
}

// The material is a shape's last word, and the radius of a round one is before it.
static Shape *add_shape(const Command *c, Model *model, Form form) {
  Shape *shape = &model->shapes[model->shape_count++];
  const char *material = c->words[c->word_count - 1];
  *shape = (Shape){.form = form, .material = find_material(model, material), .line = c->line};
  read_node(c, 0, model, shape->from);
  read_node(c, form == SPHERE ? 0 : 3, model, shape->to);
  if (form != BOX) shape->radius = number_within(c, c->word_count - 2, "the radius", 1e-12, 1e12);
  if (shape->material < 0)
    refuse_at(c->line, "unknown material '%.40s'; declare it with #material", material);
  return shape;
}

void read_box(const Command *c, Input *input) {
  const Shape *box = add_shape(c, &input->model, BOX);
  for (int a = X; a <= Z; a++) {
    if (box->to[a] > box->from[a]) continue;
    refuse_at(c->line,
              "the box has no thickness along %c: '%.40s' must be at least a cell past '%.40s'",
              axis_name(a), c->words[3 + a], c->words[a]);
  }
}

void read_sphere(const Command *c, Input *input) { add_shape(c, &input->model, SPHERE); }

void read_cylinder(const Command *c, Input *input) {
  const Shape *cylinder = add_shape(c, &input->model, CYLINDER);
  if (memcmp(cylinder->from, cylinder->to, sizeof cylinder->to) == 0) {
    refuse_at(c->line, "the cylinder has no length: its ends round to the same node");
  }
}

// Points in the same cell share a site.
static int read_site(const Command *c, int first, Model *model) {
  Site site;
  read_node(c, first, model, site.at);
  for (int a = X; a <= Z; a++) {
    if (site.at[a] < (int)model->cells[a]) continue;
    refuse_at(c->line,
              "%c = '%.40s' is on the far wall, just outside the cells; the last node is at %g",
              axis_name(a), c->words[first + a], (site.at[a] - 1) * model->spacing[a]);
  }
  for (int i = 0; i < model->site_count; i++) {
    if (memcmp(&model->sites[i], &site, sizeof site) == 0) return i;
  }
  if (model->site_count == MAX_SITES)
    refuse_at(c->line, "at most %d cells may hold dipoles or receivers", MAX_SITES);
  model->sites[model->site_count] = site;
  return model->site_count++;
}

void read_dipole(const Command *c, Input *input) {
  const char *word = c->words[0];
  int axis = word[0] - 'x', thin = thin_axis(&input->model);
  if (word[1] || axis < X || axis > Z)
    refuse_at(c->line, "the axis '%.40s' must be x, y or z", word);
  if (thin >= 0 && axis != thin) {
    refuse_at(c->line,
              "a dipole along '%s' would radiate nothing: in 2D it must lie along %c, the axis "
              "with one cell",
              word, axis_name(thin));
  }
  const Waveform *waveform = find_waveform(input, c->words[4]);
  if (!waveform)
    refuse_at(c->line, "unknown waveform '%.40s'; declare it with #waveform", c->words[4]);
  input->dipoles[input->dipole_count++] =
      (Point){read_site(c, 1, &input->model), axis, c->line, waveform};
}

void read_receiver(const Command *c, Input *input) {
  input->receivers[input->receiver_count++] =
      (Point){.site = read_site(c, 0, &input->model), .line = c->line};
}
