#include "vacuum.h"

#include "problems.h"

static void describe(Job *job, Args *p, int first, int count) {
  Grid g = make_grid(job->shape.size);
  // The scheme is stable while the Courant number is under 1 / sqrt(dimensions).
  *p = (Args){
      .grid = g, .first = first, .count = count, .steps = job->shape.option, .courant = 0.55f};
  size_t rows = count * g.volume / g.pitch;
  add_rows(job, INPUT, "start", &p->start, rows, g.nx);
  add_rows(job, OUTPUT, "end", &p->end, rows, g.nx);
  add_buffer(job, REFERENCE, "exact", &p->exact, COMPONENTS * g.volume * sizeof(double));

  job->cell_steps = (double)g.nx * g.ny * g.nz * p->steps;
  job->bytes = job->cell_steps * 2 * count * sizeof(float);
  job->tolerance = STEP_TOLERANCE * p->steps;
}

static void describe_2d(Job *job, Fdtd2d *p) {
  job->shape.size[2] = 1;
  describe(job, p, EZ, 3);
  job->flops = job->cell_steps * 11;
}

static void describe_3d(Job *job, Fdtd3d *p) {
  describe(job, p, EX, COMPONENTS);
  add_buffer(job, SCRATCH, "spare", &p->spare, COMPONENTS * p->grid.volume * sizeof(float));
  job->flops = job->cell_steps * 5 * COMPONENTS;
}

// Some have enough steps for the rung that replays fifty at a time.
static const Case small_2d[] = {
    {{1, 1}, 2},    {{2, 2}, 4},   {{35, 79}, 3},  {{32, 32}, 50}, {{33, 7}, 101},
    {{130, 67}, 1}, {{1, 100}, 4}, {{3, 1030}, 2}, {{431, 3}, 53}, {.option = 0},
};

const Problem fdtd2d_problem = {
    .name = "fdtd2d",
    .axes = "NXxNY",
    .option = &steps_option,
    .unit = GCELL_PER_S,
    .on_gpu = {.size = {8192, 8192}, .option = 50},
    .on_cpu = {.size = {128, 8}, .option = 50},
    .small_cases = small_2d,
    .args_bytes = sizeof(Fdtd2d),
    .describe = describe_2d,
    .solve = solve_vacuum,
    .check = check_vacuum,
};

// Past one tile along each axis in turn, and up to two passes of the rung that takes four steps.
static const Case small_3d[] = {
    {{1, 1, 1}, 2},   {{2, 2, 2}, 4},   {{35, 37, 5}, 1}, {{3, 3, 67}, 3},
    {{32, 32, 2}, 2}, {{33, 15, 3}, 5}, {{31, 2, 33}, 1}, {{1, 33, 3}, 4},
    {{130, 3, 4}, 3}, {{100, 1, 5}, 4}, {.option = 0},
};

const Problem fdtd3d_problem = {
    .name = "fdtd3d",
    .axes = "NXxNYxNZ",
    .option = &steps_option,
    .unit = GCELL_PER_S,
    .on_gpu = {.size = {512, 512, 512}, .option = 48},
    .on_cpu = {.size = {64, 16, 32}, .option = 2},
    .small_cases = small_3d,
    .args_bytes = sizeof(Fdtd3d),
    .describe = describe_3d,
    .solve = solve_vacuum,
    .check = check_vacuum,
};
