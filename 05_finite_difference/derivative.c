#include "derivative.h"

// The central differences that cancel every term of the Taylor series up to the eighth.
static const double coefficient[RADIUS] = {4.0 / 5, -1.0 / 5, 4.0 / 105, -1.0 / 280};

static void describe(Job *job, Derivative *p, Axis axis) {
  Grid g = make_grid(job->shape.size);
  size_t strides[] = {1, g.pitch, g.plane};
  *p = (Derivative){
      .grid = g, .axis = axis, .extent = job->shape.size[axis], .stride = strides[axis]};
  for (int r = 0; r < RADIUS; r++) p->weight[r] = coefficient[r] * p->extent;

  add_rows(job, INPUT, "f", &p->f, g.volume / g.pitch, g.nx);
  add_rows(job, OUTPUT, "df", &p->df, g.volume / g.pitch, g.nx);
  double points = (double)g.nx * g.ny * g.nz;
  job->bytes = 2 * points * sizeof(float);
  job->flops = (3 * RADIUS - 1) * points;
  job->tolerance = sum_tolerance(2 * RADIUS);
}

static void describe_x(Job *job, Derivative *p) { describe(job, p, X); }
static void describe_y(Job *job, Derivative *p) { describe(job, p, Y); }
static void describe_z(Job *job, Derivative *p) { describe(job, p, Z); }

#define DERIVATIVE(axis)                                                                      \
  {                                                                                           \
    .name = "derivative_" #axis, .axes = "NXxNYxNZ", .unit = GB_PER_S,                        \
    .on_gpu = {.size = {512, 512, 512}}, .on_cpu = {.size = {64, 64, 16}},                    \
    .args_bytes = sizeof(Derivative), .describe = describe_##axis, .check = check_derivative, \
  }

const Problem derivative_x_problem = DERIVATIVE(x);
const Problem derivative_y_problem = DERIVATIVE(y);
const Problem derivative_z_problem = DERIVATIVE(z);
