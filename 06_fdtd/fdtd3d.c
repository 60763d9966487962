#include "fdtd3d.h"

static void describe(Job *job, Fdtd3d *p) {
  Grid g = make_grid(job->shape.size);
  // The scheme is stable while the Courant number is under 1 / sqrt(3).
  *p = (Fdtd3d){.grid = g, .steps = job->shape.option, .courant = 0.55f};
  size_t values = COMPONENTS * g.volume;
  add_rows(job, INPUT, "start", &p->start, values / g.pitch, g.nx);
  add_rows(job, OUTPUT, "end", &p->end, values / g.pitch, g.nx);
  add_buffer(job, SCRATCH, "spare", &p->spare, values * sizeof(float));
  add_buffer(job, REFERENCE, "exact", &p->exact, values * sizeof(double));

  job->cell_steps = (double)g.nx * g.ny * g.nz * p->steps;
  job->bytes = job->cell_steps * 2 * COMPONENTS * sizeof(float);
  job->flops = job->cell_steps * 5 * COMPONENTS;
  // Errors are measured against 1, the size of the starting fields. A step rounds five times in
  // H and five in E, on values of about 3 at most, and a stable scheme does not amplify old errors.
  job->tolerance = 30.0 * p->steps * ROUNDOFF;
}

static const Option steps_option = {
    .name = "steps",
    .help = "how many time steps to take",
    .max = 1000000,
    .trials = {2, 1, 3, 4},
};

const Problem fdtd3d_problem = {
    .name = "fdtd3d",
    .axes = "NXxNYxNZ",
    .option = &steps_option,
    .unit = GCELL_PER_S,
    .on_gpu = {.size = {512, 512, 512}, .option = 48},
    .on_cpu = {.size = {64, 16, 32}, .option = 2},
    .args_bytes = sizeof(Fdtd3d),
    .describe = describe,
    .solve = solve_fdtd3d,
    .check = check_fdtd3d,
};
