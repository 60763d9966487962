#include "heat.h"

// Heat leaks out at the edges, so errors are measured against what is left of values that began
// near 1. The smoothest sine fades slowest. A rung that takes many steps at once may round at the
// size that values had some steps ago, and FP32 cannot follow them down for ever.
static double faded_size(const size_t size[], int dimensions, double side, int steps) {
  double per_step = 1;
  for (int i = 0; i < dimensions; i++) per_step -= 2 * side * (1 - cos(M_PI / (size[i] + 1.0)));
  return fmax(pow(per_step, fmax(steps - 16, 0)), 1e-25);
}

static void describe(Job *job, Heat *p, Grid g, int neighbours, float side) {
  *p = (Heat){.grid = g, .steps = job->shape.option, .centre = 1 - neighbours * side, .side = side};
  add_rows(job, INPUT, "start", &p->start, g.volume / g.pitch, g.nx);
  add_rows(job, OUTPUT, "end", &p->end, g.volume / g.pitch, g.nx);
  add_rows(job, SCRATCH, "spare", &p->spare, g.volume / g.pitch, g.nx);
  add_buffer(job, REFERENCE, "exact[0]", &p->exact[0], g.volume * sizeof(double));
  add_buffer(job, REFERENCE, "exact[1]", &p->exact[1], g.volume * sizeof(double));

  job->cell_steps = (double)g.nx * g.ny * g.nz * p->steps;
  job->bytes = job->cell_steps * 2 * sizeof(float);
  job->flops = job->cell_steps * (neighbours + 2);
  // A step takes an average, so it never amplifies an old error. Roundings add up as in any sum,
  // except that of a coefficient, which is the same in every step.
  job->tolerance = sum_tolerance((neighbours + 1.0) * p->steps) + p->steps * ROUNDOFF;
  p->error_scale = faded_size(job->shape.size, neighbours / 2, side, p->steps);
}

static void describe_heat2d(Job *job, Heat *p) {
  const size_t size[] = {job->shape.size[0], job->shape.size[1], 1};
  describe(job, p, make_grid(size), 4, 0.2f);
}

static void describe_heat3d(Job *job, Heat *p) {
  describe(job, p, make_grid(job->shape.size), 6, 0.1f);
}

static const Option steps_option = {
    .name = "steps",
    .help = "how many time steps to take",
    .max = 1000000,
    .trials = {3, 2, 1, 13},
};

#define HEAT_PROBLEM(NAME)                                                                 \
  .name = #NAME, .option = &steps_option, .unit = GCELL_PER_S, .args_bytes = sizeof(Heat), \
  .describe = describe_##NAME, .solve = solve_heat, .check = check_heat

const Problem heat2d_problem = {
    HEAT_PROBLEM(heat2d),
    .axes = "NXxNY",
    .on_gpu = {.size = {8192, 8192}, .option = 96},
    .on_cpu = {.size = {416, 64}, .option = 12},
};

const Problem heat3d_problem = {
    HEAT_PROBLEM(heat3d),
    .axes = "NXxNYxNZ",
    .on_gpu = {.size = {512, 512, 512}, .option = 48},
    .on_cpu = {.size = {56, 24, 32}, .option = 4},
};
