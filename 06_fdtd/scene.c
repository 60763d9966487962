// The scene that the lesson checks and times: scenes/benchmark_512.in, stretched to any size. So
// that a mistake anywhere shows at once, the fields start at random, and so do the currents.
#include "model/model.h"
#include "problems.h"

enum { GROUND = BUILT_IN_MATERIALS, PLASTIC };

static Material materials[] = {
    [FREE_SPACE] = {.permittivity = 1},
    [PEC] = {.permittivity = 1},
    [GROUND] = {.permittivity = 5, .conductivity = 0.005},
    [PLASTIC] = {.permittivity = 3},
};

// The node that is at (x, y, z) when the grid has 512 cells a side.
static void place(const Model *model, int x, int y, int z, int node[3]) {
  const int at[] = {x, y, z};
  for (int a = X; a <= Z; a++) node[a] = (int)lround(at[a] / 512.0 * (double)model->cells[a]);
}

static Model benchmark(Case shape) {
  static Shape shapes[2];
  static Site sites[2];
  Model model = {.steps = shape.option,
                 .materials = materials,
                 .shapes = shapes,
                 .shape_count = 2,
                 .sites = sites,
                 .site_count = 2};
  double shortest = INFINITY;
  for (int a = X; a <= Z; a++) {
    model.cells[a] = shape.size[a];
    model.spacing[a] = 0.001;
    model.absorber[0][a] = model.absorber[1][a] = DEFAULT_ABSORBER;
    shortest = fmin(shortest, (double)shape.size[a] * model.spacing[a]);
  }
  model.dt = longest_stable_step(&model);

  shapes[0] = (Shape){.form = BOX, .material = GROUND};
  place(&model, 512, 512, 256, shapes[0].to);
  shapes[1] = (Shape){.form = SPHERE, .radius = shortest * 30 / 512, .material = PLASTIC};
  place(&model, 256, 256, 200, shapes[1].from);
  place(&model, 256, 256, 200, shapes[1].to);
  place(&model, 256, 256, 280, sites[0].at);
  place(&model, 300, 280, 270, sites[1].at);
  return model;
}

static void describe(Job *job, Scene *p) {
  Model model = benchmark(job->shape);
  const Grid g = make_grid(model.cells);
  describe_arrays(&model, g, job, p);
  size_t exact = p->state_floats + (size_t)p->steps * p->sites * COMPONENTS;
  add_rows(job, INPUT, "start", &p->start, COMPONENTS * g.volume / g.pitch, g.nx);
  add_buffer(job, SCRATCH, "spare", &p->spare, p->state_floats * sizeof(float));
  add_buffer(job, REFERENCE, "exact", &p->exact, exact * sizeof(double));

  job->cell_steps = (double)g.nx * g.ny * g.nz * p->steps;
  job->bytes = job->cell_steps * 2 * COMPONENTS * sizeof(float);
  job->flops = job->cell_steps * (5 * COMPONENTS + 3);
  // An absorber never damps a field that stands still, and random fields are partly that. Past
  // about 1,000 steps, the roundings there pile up nearly as the square of the time.
  job->tolerance = STEP_TOLERANCE * p->steps * fmax(1, p->steps / 1000.0);
}

static void fill_constants(const Job *job, const Scene *p) {
  Model model = benchmark(job->shape);
  if (!fill_arrays(&model, p)) fail("the scene has too many media");
}

static const Case small_cases[] = {{{21, 22, 23}, 5}, {.option = 0}};

const Problem scene_problem = {
    .name = "scene",
    .axes = "NXxNYxNZ",
    .min_extent = 2 * DEFAULT_ABSORBER + 1,
    .option = &steps_option,
    .unit = GCELL_PER_S,
    .on_gpu = {.size = {512, 512, 512}, .option = 48},
    .on_cpu = {.size = {24, 24, 24}, .option = 4},
    .small_cases = small_cases,
    .args_bytes = sizeof(Scene),
    .describe = describe,
    .fill_constants = fill_constants,
    .solve = solve_scene,
    .check = check_scene,
};
