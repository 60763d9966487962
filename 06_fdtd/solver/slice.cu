#include "slice.h"

static __global__ void gather(const float *corner, Slice slice, float *pixels) {
  int x = threadIdx.x, y = blockIdx.x;
  pixels[y * slice.width + x] = corner[y * slice.down + x * slice.across];
}

void copy_slice(const float *corner, Slice slice, float *pixels) {
  float *gathered;
  size_t bytes = sizeof(float) * slice.width * slice.height;
  CUDA_CHECK(cudaMalloc(&gathered, bytes));
  gather<<<slice.height, slice.width>>>(corner, slice, gathered);
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaMemcpy(pixels, gathered, bytes, cudaMemcpyDeviceToHost));
  CUDA_CHECK(cudaFree(gathered));
}
