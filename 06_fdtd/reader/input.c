// Which commands there are, and the order in which they are read.
#include "input.h"

#include <string.h>

// Settings and names come first, so that they may stand anywhere in the file.
typedef enum { SETTING, NAME, OBJECT, SKIPPED } Stage;

typedef struct {
  const char *name;
  Stage stage;
  const char *usage;  // NULL for free text
  void (*read)(const Command *c, Input *input);
  Command **setting;
} Syntax;

static Settings settings;

static const Syntax syntax[] = {
    {"#title", SETTING, NULL, .setting = &settings.title},
    {"#domain", SETTING, "x y z", .setting = &settings.domain},
    {"#dx_dy_dz", SETTING, "dx dy dz", .setting = &settings.spacing},
    {"#time_window", SETTING, "steps|seconds", .setting = &settings.window},
    {"#time_step_stability_factor", SETTING, "factor", .setting = &settings.factor},
    {"#pml_cells", SETTING, "cells|x0 y0 z0 xmax ymax zmax", .setting = &settings.absorber},
    {"#material", NAME, "eps_r sigma mu_r magnetic_loss name", read_material},
    {"#waveform", NAME, "type amplitude frequency name", read_waveform},
    {"#hertzian_dipole", OBJECT, "axis x y z waveform", read_dipole},
    {"#rx", OBJECT, "x y z", read_receiver},
    {"#box", OBJECT, "x0 y0 z0 x1 y1 z1 material", read_box},
    {"#sphere", OBJECT, "x y z radius material", read_sphere},
    {"#cylinder", OBJECT, "x0 y0 z0 x1 y1 z1 radius material", read_cylinder},
    {"#geometry_view", SKIPPED},
    {"#messages", SKIPPED},
    {"#num_threads", SKIPPED},
    {NULL},
};

static const Syntax *syntax_of(const Command *c) {
  for (const Syntax *s = syntax; s->name; s++) {
    if (strcmp(s->name, c->name) == 0) return s;
  }
  refuse_at(c->line, "unknown command '%.40s'; docs/scenes.md lists those that work here", c->name);
}

static void warn_of_missing_hash(const char *word, int line) {
  for (const Syntax *s = syntax; s->name; s++) {
    if (strcmp(s->name + 1, word) == 0)
      warn_at(line, "'%s' has no #, so this line is a comment", word);
  }
}

static const char *trimmed(char *words) {
  words += strspn(words, " \t");
  for (size_t n = strlen(words); n > 0 && strchr(" \t", words[n - 1]); n--) words[n - 1] = '\0';
  return words;
}

Input read_input(const char *path) {
  Command *commands = read_commands(path, warn_of_missing_hash);
  size_t count = 0;
  for (Command *c = commands; c->name; c++, count++) {
    const Syntax *s = syntax_of(c);
    if (s->usage) split_into(c, s->usage);
    if (s->stage == SKIPPED) warn_at(c->line, "%s changes no field, and is skipped", c->name);
    if (s->stage != SETTING) continue;
    if (*s->setting) refuse_at(c->line, "%s is on line %d already", c->name, (*s->setting)->line);
    *s->setting = c;
  }

  Input input = {.title = settings.title ? trimmed(settings.title->rest) : ""};
  read_grid(&settings, &input.model);
  input.domain_line = settings.domain->line;
  input.window_line = settings.window->line;
  make_room_for_objects(&input, count);
  for (Stage stage = NAME; stage <= OBJECT; stage++) {
    for (const Command *c = commands; c->name; c++) {
      if (syntax_of(c)->stage == stage) syntax_of(c)->read(c, &input);
    }
  }
  return input;
}
