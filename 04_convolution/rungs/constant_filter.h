// The filter in constant memory: a small, cached, read-only space that hands one value to all 32
// threads of a warp at once.
#pragma once
#include "../convolution.h"

static __constant__ float weights[MAX_WIDTH * MAX_WIDTH];

static inline void copy_to_weights(const float *filter, int count, cudaStream_t stream) {
  size_t bytes = count * sizeof(float);
  CUDA_CHECK(cudaMemcpyToSymbolAsync(weights, filter, bytes, 0, cudaMemcpyDeviceToDevice, stream));
}
