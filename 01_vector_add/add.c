#include "add.h"

#include "reference.h"

static void describe(Job *job, Add *p) {
  p->n = job->shape.size[0];
  size_t bytes = p->n * sizeof(float);
  add_buffer(job, INPUT, "a", &p->a, bytes);
  add_buffer(job, INPUT, "b", &p->b, bytes);
  add_buffer(job, OUTPUT, "sum", &p->sum, bytes);
  job->bytes = 3.0 * bytes;
  job->flops = p->n;
  job->tolerance = ROUNDOFF;
}

static void check(const Add *p, Worst *worst) { check_sums(p->a, 1, p->b, p->sum, p->n, worst); }

const Problem add_problem = {
    .name = "add",
    .axes = "N",
    .any_length = true,
    .unit = GB_PER_S,
    .on_gpu = {.size = {1 << 28}},
    .on_cpu = {.size = {1 << 16}},
    .args_bytes = sizeof(Add),
    .describe = describe,
    .check = check,
};
