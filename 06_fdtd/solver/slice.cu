#include "slice.h"

static __global__ void gather(const float *corner, Slice slice, float *pixels) {
  int x = threadIdx.x, y = blockIdx.x;
  pixels[y * blockDim.x + x] = corner[x * slice.apart[0] + y * slice.apart[1]];
}

void copy_slice(const float *corner, Slice slice, float *pixels) {
  float *gathered;
  const size_t row_bytes = slice.pixels[0] * sizeof(float);
  CUDA_CHECK(cudaMalloc(&gathered, slice.pixels[1] * row_bytes));
  gather<<<slice.pixels[1], slice.pixels[0]>>>(corner, slice, gathered);
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaMemcpy2D(pixels, slice.row * sizeof(float), gathered, row_bytes, row_bytes,
                          slice.pixels[1], cudaMemcpyDeviceToHost));
  CUDA_CHECK(cudaFree(gathered));
}
