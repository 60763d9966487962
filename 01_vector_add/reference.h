#pragma once
#include "../common/problem.h"

// Compares got[i] with a[i] + sign * b[i].
C_FUNCTION void check_sums(const float *a, int sign, const float *b, const float *got, size_t n,
                           Worst *worst);
