// add_sub: sum[i] = a[i] + b[i] and difference[i] = a[i] - b[i], for n floats.
#pragma once
#include "../common/problem.h"

typedef struct Args {
  const float *a, *b;
  float *sum, *difference;
  size_t n;
} AddSub;
