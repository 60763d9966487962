// The settings: cells, time steps and absorbers.
#include "input.h"

enum { MAX_EXTENT = 1 << 24, MAX_STEPS = 10000000 };

// A half rounds down, even where the division leaves it a hair above.
double nearest_node(double position, double spacing) {
  return ceil(position / spacing - 0.5 - 1e-8);
}

int thin_axis(const Model *model) {
  return model->cells[X] == 1 ? X : model->cells[Y] == 1 ? Y : model->cells[Z] == 1 ? Z : -1;
}

static void read_cells(const Settings *s, Model *model) {
  int thin_axes = 0;
  for (int a = X; a <= Z; a++) {
    model->spacing[a] = number_within(s->spacing, a, "a cell's size", 1e-12, 1e6);
    double cells = nearest_node(number(s->domain, a), model->spacing[a]);
    if (cells < 1) {
      refuse_at(s->domain->line, "the domain's '%.40s' along %c is less than one cell of %g m",
                s->domain->words[a], axis_name(a), model->spacing[a]);
    }
    if (cells > MAX_EXTENT) {
      refuse_at(s->domain->line,
                "%g cells along %c are too large a grid for memory: the most is %d", cells,
                axis_name(a), MAX_EXTENT);
    }
    model->cells[a] = (size_t)cells;
    thin_axes += cells == 1;
  }
  if (thin_axes > 1) refuse_at(s->domain->line, "only one axis may have a single cell");
}

static void read_time(const Settings *s, Model *model) {
  double factor = s->factor ? number_within(s->factor, 0, "the stability factor", 1e-6, 1) : 1;
  model->dt = factor * longest_stable_step(model);
  const char *word = s->window->words[0];
  double window = number(s->window, 0);
  double steps = is_whole(word) ? window : ceil(window / model->dt) + 1;
  if (window <= 0) refuse_at(s->window->line, "the time window '%.40s' must be above 0", word);
  if (steps > MAX_STEPS) {
    refuse_at(s->window->line, "'%.40s'%s is %g steps, and the most is %d", word,
              is_whole(word) ? "" : " is not an integer, so it is in seconds. That", steps,
              MAX_STEPS);
  }
  model->steps = (int)steps;
}

static int thickness(const Command *c, int end, int axis) {
  if (!c) return DEFAULT_ABSORBER;
  int word = c->word_count == 1 ? 0 : 3 * end + axis;
  double cells = number_within(c, word, "an absorber's thickness", 0, MAX_EXTENT);
  if (!is_whole(c->words[word])) {
    refuse_at(c->line, "'%.40s' is not a whole number of cells", c->words[word]);
  }
  return (int)cells;
}

static void read_absorbers(const Settings *s, Model *model) {
  for (int a = X; a <= Z; a++) {
    int near = thickness(s->absorber, 0, a), far = thickness(s->absorber, 1, a);
    if (model->cells[a] == 1) continue;
    if (near + far >= (int)model->cells[a]) {
      refuse_at((s->absorber ? s->absorber : s->domain)->line,
                "the absorbers along %c are %d + %d cells thick, and the domain has only %zu: "
                "enlarge it, or lower #pml_cells",
                axis_name(a), near, far, model->cells[a]);
    }
    model->absorber[0][a] = near;
    model->absorber[1][a] = far;
  }
}

void read_grid(const Settings *s, Model *model) {
  if (!s->domain) refuse_at(0, "the command #domain is missing");
  if (!s->spacing) refuse_at(0, "the command #dx_dy_dz is missing");
  if (!s->window) refuse_at(0, "the command #time_window is missing");
  read_cells(s, model);
  read_time(s, model);
  read_absorbers(s, model);
}
