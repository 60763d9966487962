// transpose: out[col][row] = in[row][col]. Both matrices are dense and row-major.
// copy: out[row][col] = in[row][col], to compare with.
#pragma once
#include "../common/problem.h"

typedef struct Args {
  const float *in;
  float *out;
  int rows, cols;  // of the input
} Transpose;

extern const Problem transpose_problem, copy_problem;
C_FUNCTION void check_copy(const Transpose *p, Worst *worst);
C_FUNCTION void check_transpose(const Transpose *p, Worst *worst);
