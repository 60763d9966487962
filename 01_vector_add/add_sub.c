#include "add_sub.h"

#include "reference.h"

static void describe(Job *job, AddSub *p) {
  p->n = job->shape.size[0];
  size_t bytes = p->n * sizeof(float);
  add_buffer(job, INPUT, "a", &p->a, bytes);
  add_buffer(job, INPUT, "b", &p->b, bytes);
  add_buffer(job, OUTPUT, "sum", &p->sum, bytes);
  add_buffer(job, OUTPUT, "difference", &p->difference, bytes);
  job->bytes = 4.0 * bytes;
  job->flops = 2.0 * p->n;
  job->tolerance = ROUNDOFF;
}

static void check(const AddSub *p, Worst *worst) {
  check_sums(p->a, 1, p->b, p->sum, p->n, worst);
  check_sums(p->a, -1, p->b, p->difference, p->n, worst);
}

const Problem add_sub_problem = {
    .name = "add_sub",
    .axes = "N",
    .any_length = true,
    .unit = GB_PER_S,
    .on_gpu = {.size = {1 << 28}},
    .on_cpu = {.size = {1 << 16}},
    .args_bytes = sizeof(AddSub),
    .describe = describe,
    .check = check,
};
