// FP16, and the product of two 16 x 16 pieces that the lanes of a warp hold between them.
#include <math.h>

#include "sim.h"

enum { SIDE = 16, SHARE = SIDE * SIDE / WARP };

// A half is a sign, 5 bits of exponent and 10 of fraction. Its steps are never finer than 2^-24.
uint16_t sim_to_half(float value) {
  if (isnan(value)) return 0x7fff;
  int sign = signbit(value) ? 0x8000 : 0;
  float size = fminf(fabsf(value), 0x1p16f);  // which comes out as infinity
  int exponent = ilogbf(fmaxf(size, 0x1p-14f));
  return sign | (((exponent + 14) << 10) + (int)rintf(ldexpf(size, 10 - exponent)));
}

float sim_from_half(uint16_t bits) {
  int exponent = bits >> 10 & 31, fraction = bits & 1023;
  float size =
      exponent ? (float)(fraction + 1024) * (float)(1u << (exponent - 1)) : (float)fraction;
  if (exponent == 31) size = fraction ? NAN : INFINITY;
  return size * (bits >> 15 ? -0x1p-24f : 0x1p-24f);
}

int sim_sum_place(int i) {
  int row = i / 2 % 2 * 8 + sim_lane() / 4, col = i / 4 * 8 + sim_lane() % 4 * 2 + i % 2;
  return row * SIDE + col;
}

static void lay_out(float piece[SIDE][SIDE], SimFactor factor) {
  int line = sim_lane() % SIDE, first = sim_lane() / SIDE * SHARE;
  for (int i = 0; i < SHARE; i++) {
    float *place = factor.lines_run_along_k ? &piece[line][first + i] : &piece[first + i][line];
    *place = sim_from_half(((const uint16_t *)factor.halves)[i]);
  }
}

// Tensor cores round their sums towards zero.
static float truncated(double exact) {
  float nearest = (float)exact;
  return fabsf(nearest) > fabs(exact) ? nextafterf(nearest, 0) : nearest;
}

// The lanes meet by a vote, since __syncwarp() would tell the X-ray that their accesses are
// ordered.
void sim_multiply_add(SimPlace place, float d[8], SimFactor a, SimFactor b, const float c[8]) {
  static struct { float rows[SIDE][SIDE], columns[SIDE][SIDE]; } tables[MAX_THREADS / WARP];
  long warp = (sim_thread - sim_threads) / WARP;
  lay_out(tables[warp].rows, a);
  lay_out(tables[warp].columns, b);
  sim_warp_call(place, SIM_BALLOT, ~0u, 0, 0);
  for (int i = 0; i < SHARE; i++) {
    int row = sim_sum_place(i) / SIDE, col = sim_sum_place(i) % SIDE;
    double sum = c[i];
    for (int k = 0; k < SIDE; k++) sum += tables[warp].rows[row][k] * tables[warp].columns[col][k];
    d[i] = truncated(sum);
  }
  sim_warp_call(place, SIM_BALLOT, ~0u, 0, 0);
}
