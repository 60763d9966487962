// add: sum[i] = a[i] + b[i], for n floats.
#pragma once
#include "../common/problem.h"

typedef struct Args {
  const float *a, *b;
  float *sum;
  size_t n;
} Add;
