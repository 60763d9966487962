#include "transpose.h"

static void describe(Job *job, Transpose *p) {
  *p = (Transpose){.rows = job->shape.size[0], .cols = job->shape.size[1]};
  size_t bytes = (size_t)p->rows * p->cols * sizeof(float);
  add_buffer(job, INPUT, "in", &p->in, bytes);
  add_buffer(job, OUTPUT, "out", &p->out, bytes);
  job->bytes = 2.0 * bytes;
  job->tolerance = 0;  // nothing is computed, so nothing is rounded
}

// The two problems differ only in what is checked.
#define MATRIX_PROBLEM(NAME, CHECK)                                                        \
  {                                                                                        \
    .name = NAME, .axes = "ROWSxCOLS", .unit = GB_PER_S, .on_gpu = {.size = {8192, 8192}}, \
    .on_cpu = {.size = {256, 256}}, .args_bytes = sizeof(Transpose), .describe = describe, \
    .check = CHECK                                                                         \
  }

const Problem copy_problem = MATRIX_PROBLEM("copy", check_copy);
const Problem transpose_problem = MATRIX_PROBLEM("transpose", check_transpose);
