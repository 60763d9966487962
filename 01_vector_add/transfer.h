// transfer: sum[i] = a[i] + b[i], for n floats, with all three vectors in the host's memory.
#pragma once
#include "../common/problem.h"

typedef struct Args {
  const float *a, *b;
  float *sum;
  float *device_a, *device_b;  // room for n floats each, on the GPU
  size_t n;
} Transfer;
