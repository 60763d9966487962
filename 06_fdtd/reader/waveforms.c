// The currents that a dipole can carry, as functions of u: the time, counted in periods.
#include <string.h>

#include "input.h"

static double gaussian(double u) { return exp(-2 * pow(M_PI * (u - 1), 2)); }

// The gaussian's slope, for each period, and then scaled to a peak of 1.
static double gaussian_dot(double u) { return -4 * M_PI * M_PI * (u - 1) * gaussian(u); }
static double gaussian_dot_norm(double u) { return gaussian_dot(u) * sqrt(M_E) / (2 * M_PI); }

static double ricker(double u) {
  double q = pow(M_PI * (u - M_SQRT2), 2);
  return (1 - 2 * q) * exp(-q);
}

static double one_sine(double u) { return u <= 1 ? sin(2 * M_PI * u) : 0; }
static double endless_sine(double u) { return sin(2 * M_PI * u) * fmin(1, u / 4); }

static const WaveformType types[] = {
    {"gaussian", gaussian, 2},
    {"gaussiandot", gaussian_dot, 2, .per_second = true},
    {"gaussiandotnorm", gaussian_dot_norm, 2},
    {"ricker", ricker, 2},
    {"sine", one_sine, 2},
    {"contsine", endless_sine, 1},
};

const WaveformType *waveform_type(const Command *c, int word) {
  for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
    if (strcmp(types[i].name, c->words[word]) == 0) return &types[i];
  }
  refuse_at(c->line, "unknown type of waveform '%.40s'; docs/scenes.md lists them", c->words[word]);
}

double waveform_at(const Waveform *w, double time) {
  return w->amplitude * w->type->value(w->frequency * time) *
         (w->type->per_second ? w->frequency : 1);
}
