// conv2d: each output pixel is a weighted sum of the height x width input pixels around it,
//
//   out[y][x] = sum over j, i of filter[j][i] * in[y + j - height / 2][x + i - width / 2]
//
// with zero outside the image. The filter is not flipped: strictly, this is a correlation.
//
// conv1d: the same, where the image and the filter are both one row high.
// separable: the same, where filter[j][i] = down[j] * across[i]. `filter` holds across, then down.
#pragma once
#include "../common/grid.h"
#include "../common/problem.h"

enum { MAX_WIDTH = 33 };

typedef struct {
  const float *pixels;
  int rows, cols;
  size_t pitch;  // floats from one row to the next: see common/grid.h
} Image;

typedef struct Args {
  Image in;
  float *out;      // the same shape and pitch
  float *between;  // for separable: room for one more image
  const float *filter;
  int height, width;
} Convolution;

extern const Problem conv1d_problem, conv2d_problem, separable_problem;
C_FUNCTION void check_convolution(const Convolution *p, Worst *worst);

#ifdef __CUDACC__
static inline __device__ float pixel_or_zero(Image image, int y, int x) {
  bool inside = y >= 0 && y < image.rows && x >= 0 && x < image.cols;
  return inside ? image.pixels[y * image.pitch + x] : 0;
}

// A block of x by y threads or, for conv1d, the same threads in one row.
static inline dim3 block_for(const Convolution *p, int x, int y) {
  return p->in.rows == 1 && p->height == 1 ? block_shape(x * y, 1) : block_shape(x, y);
}
#endif
