// The innermost step of a register tile: every one of a thread's rows of A times every one of its
// columns of B, at one value of k.
#pragma once

// Up one column and down the next: each multiply-add then shares a factor with the last, and need
// not read it from its register again.
template <int ROWS, int COLS>
static inline __device__ void add_products(float sum[ROWS][COLS], const float *a, const float *b) {
  for (int c = 0; c < COLS; c++) {
    for (int j = 0; j < ROWS; j++) {
      int r = c % 2 ? j : ROWS - 1 - j;
      sum[r][c] += a[r] * b[c];
    }
  }
}
