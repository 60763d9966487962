#include "../common/reference.h"
#include "convolution.h"

static __device__ double weight_at(Convolution p, int j, int i) {
  return p.between ? (double)p.filter[p.width + j] * p.filter[i] : p.filter[j * p.width + i];
}

static __global__ void compare_filtered(Convolution p, Worst *worst) {
  FOR_EACH(pixel, (size_t)p.in.rows * p.in.cols) {
    int y = pixel / p.in.cols, x = pixel % p.in.cols, top = y - p.height / 2,
        left = x - p.width / 2;
    double sum = 0, magnitude = 0;
    for (int v = max(top, 0); v < min(top + p.height, p.in.rows); v++) {
      for (int u = max(left, 0); u < min(left + p.width, p.in.cols); u++) {
        double term = weight_at(p, v - top, u - left) * p.in.pixels[v * p.in.pitch + u];
        sum += term;
        magnitude += fabs(term);
      }
    }
    compare(worst, &p.out[y * p.in.pitch + x], sum, magnitude);
  }
}

void check_convolution(const Convolution *p, Worst *worst) {
  LAUNCH_REFERENCE(compare_filtered, *p, worst);
}
