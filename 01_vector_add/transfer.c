#include "transfer.h"

#include "reference.h"

static void describe(Job *job, Transfer *p) {
  p->n = job->shape.size[0];
  size_t bytes = p->n * sizeof(float);
  add_host_buffer(job, INPUT, "a", &p->a, bytes);
  add_host_buffer(job, INPUT, "b", &p->b, bytes);
  add_host_buffer(job, OUTPUT, "sum", &p->sum, bytes);
  add_buffer(job, SCRATCH, "device_a", &p->device_a, bytes);
  add_buffer(job, SCRATCH, "device_b", &p->device_b, bytes);
  job->bytes = 3.0 * bytes;
  job->flops = p->n;
  job->tolerance = ROUNDOFF;
}

static void check(const Transfer *p, Worst *worst) {
  check_sums(p->a, 1, p->b, p->sum, p->n, worst);
}

const Problem transfer_problem = {
    .name = "transfer",
    .axes = "N",
    .any_length = true,
    .unit = GB_PER_S,
    .on_gpu = {.size = {1 << 26}},
    .on_cpu = {.size = {1 << 16}},
    .args_bytes = sizeof(Transfer),
    .describe = describe,
    .check = check,
};
