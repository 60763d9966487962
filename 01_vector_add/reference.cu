#include "reference.h"

#include "../common/reference.h"

static __global__ void compare_sums(const float *a, int sign, const float *b, const float *got,
                                    size_t n, Worst *worst) {
  FOR_EACH(i, n) {
    double first = a[i], second = sign * b[i];
    compare(worst, &got[i], first + second, fabs(first) + fabs(second));
  }
}

void check_sums(const float *a, int sign, const float *b, const float *got, size_t n,
                Worst *worst) {
  LAUNCH_REFERENCE(compare_sums, a, sign, b, got, n, worst);
}
