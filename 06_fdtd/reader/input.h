// All that a scene file says. docs/scenes.md describes the format.
#pragma once
#include "../model/model.h"
#include "commands.h"

typedef struct {
  const char *name;
  double (*value)(double periods);
  double bandwidth;  // the highest frequency that matters, as a multiple of the one given
  bool per_second;   // a slope, which must be multiplied by the frequency
} WaveformType;

typedef struct {
  const char *name;
  const WaveformType *type;
  double amplitude, frequency;  // A and Hz
  int line;
} Waveform;

// A dipole, or a receiver if it has no waveform.
typedef struct {
  int site, axis, line;
  const Waveform *waveform;
} Point;

typedef struct {
  Model model;
  const char *title;
  int domain_line, window_line;
  Waveform *waveforms;
  Point *dipoles, *receivers;
  int waveform_count, dipole_count, receiver_count;
} Input;

static inline char axis_name(int axis) { return (char)('x' + axis); }

// Returns only if the whole file is right.
Input read_input(const char *path);

// grid.c
typedef struct {
  Command *title, *domain, *spacing, *window, *factor, *absorber;
} Settings;

void read_grid(const Settings *settings, Model *model);
double nearest_node(double position, double spacing);
int thin_axis(const Model *model);  // the one with a single cell, or -1 in 3D

// objects.c
void make_room_for_objects(Input *input, size_t commands);
void read_material(const Command *c, Input *input);
void read_waveform(const Command *c, Input *input);
void read_box(const Command *c, Input *input);
void read_sphere(const Command *c, Input *input);
void read_cylinder(const Command *c, Input *input);
void read_dipole(const Command *c, Input *input);
void read_receiver(const Command *c, Input *input);

// waveforms.c
const WaveformType *waveform_type(const Command *c, int word);
double waveform_at(const Waveform *waveform, double time);

// warnings.c: about what is allowed, but was probably not meant.
void give_warnings(const Input *input);
