#include "convolution.h"

// `taps` is how many weights there are, and so how many multiply-adds a pixel needs.
static void describe(Job *job, Convolution *p, int rows, int cols, int height, int taps) {
  Image in = {.rows = rows, .cols = cols, .pitch = row_pitch(cols)};
  *p = (Convolution){.in = in, .height = height, .width = job->shape.option};
  add_rows(job, INPUT, "in", &p->in.pixels, rows, cols);
  add_buffer(job, INPUT, "filter", &p->filter, taps * sizeof(float));
  add_rows(job, OUTPUT, "out", &p->out, rows, cols);
  job->bytes = (2.0 * rows * cols + taps) * sizeof(float);
  job->flops = 2.0 * rows * cols * taps;
  job->tolerance = sum_tolerance(taps);
}

static void describe_conv1d(Job *job, Convolution *p) {
  describe(job, p, 1, job->shape.size[0], 1, job->shape.option);
}

static void describe_conv2d(Job *job, Convolution *p) {
  int width = job->shape.option;
  describe(job, p, job->shape.size[0], job->shape.size[1], width, width * width);
}

static void describe_separable(Job *job, Convolution *p) {
  int width = job->shape.option;
  describe(job, p, job->shape.size[0], job->shape.size[1], width, 2 * width);
  add_rows(job, SCRATCH, "between", &p->between, p->in.rows, p->in.cols);
}

static const Option filter_option = {
    .name = "filter",
    .help = "the filter's width, an odd number",
    .max = MAX_WIDTH,
    .odd_only = true,
    .trials = {3, 7, 9, 33},
};

#define FILTER_PROBLEM(NAME)                                                                    \
  .name = #NAME, .option = &filter_option, .unit = GB_PER_S, .args_bytes = sizeof(Convolution), \
  .describe = describe_##NAME, .check = check_convolution

const Problem conv1d_problem = {
    FILTER_PROBLEM(conv1d),
    .axes = "N",
    .on_gpu = {.size = {1 << 26}, .option = 9},
    .on_cpu = {.size = {1 << 13}, .option = 9},
};

const Problem conv2d_problem = {
    FILTER_PROBLEM(conv2d),
    .axes = "ROWSxCOLS",
    .on_gpu = {.size = {8192, 8192}, .option = 7},
    .on_cpu = {.size = {64, 512}, .option = 7},
};

const Problem separable_problem = {
    FILTER_PROBLEM(separable),
    .axes = "ROWSxCOLS",
    .on_gpu = {.size = {8192, 8192}, .option = 17},
    .on_cpu = {.size = {128, 256}, .option = 17},
};
