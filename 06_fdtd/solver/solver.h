// The program behind `make scene`: it runs a scene file with one of the lesson's rungs.
#pragma once
#include <stdio.h>

#include "../../common/harness/device.h"
#include "../../common/harness/job.h"
#include "../../common/harness/rungs.h"
#include "../reader/input.h"
#include "team.h"

// A run goes in bursts of a few steps. Between them, the host feeds the dipoles and reads the
// receivers.
typedef struct {
  const NamedRung *rung;
  int burst;
  Part part;
  Scene scene;
  Job job;  // the scene's arrays
} Solver;

enum { FRAMES = 100 };  // of a movie, at most

// setup.c. The first refuses a scene that does not fit, and the second does all that takes time.
void plan_solver(Solver *solver, const Input *input, const Device *device, const char *rung_name);
void load_solver(Solver *solver, const Input *input);

// What the receivers saw at the start of each step, in the state's units: [step][receiver][6].
typedef float Sample[COMPONENTS];

// run.c. Only rank 0 gets samples, and has a sketch to write to.
Sample *run_steps(const Solver *solver, const Input *input, bool movie, FILE *sketch);

// traces.c
void prepare_folder(const char *folder, const Input *input);
void write_traces(const char *folder, const Input *input, const Sample *samples);

// sketch.c: what tools/draw.py needs to know, and then the frames of the movie.
void write_sketch(FILE *file, const Input *input, bool movie);
void write_frame(FILE *file, const Input *input, const Solver *solver, int step);
