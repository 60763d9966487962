#include "../common/reference.h"
#include "transpose.h"

static __global__ void compare_transposed(Transpose p, Worst *worst) {
  FOR_EACH(i, (size_t)p.rows * p.cols) {
    size_t row = i / p.cols, col = i % p.cols;
    compare(worst, &p.out[col * p.rows + row], p.in[i], fabsf(p.in[i]));
  }
}

void check_transpose(const Transpose *p, Worst *worst) {
  LAUNCH_REFERENCE(compare_transposed, *p, worst);
}

static __global__ void compare_copied(Transpose p, Worst *worst) {
  FOR_EACH(i, (size_t)p.rows * p.cols) compare(worst, &p.out[i], p.in[i], fabsf(p.in[i]));
}

void check_copy(const Transpose *p, Worst *worst) { LAUNCH_REFERENCE(compare_copied, *p, worst); }
