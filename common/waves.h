// How long to make each block's march, for the rungs that take several time steps in one pass.
#pragma once
#include <stdint.h>

#include "rung.h"

// How many blocks of this kernel the GPU runs at once.
static inline int blocks_in_a_wave(const void *kernel, int threads) {
  int per_sm;
  CUDA_CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&per_sm, kernel, threads, 0));
  return per_sm * device_attribute(cudaDevAttrMultiProcessorCount);
}

// A march needs a run-up of 2 * steps, so long ones waste least. But blocks run in waves, and a
// last wave that is nearly empty takes as long as a full one. This tries each number of waves.
static inline int best_length(int extent, size_t marches, size_t wave, int steps) {
  size_t best = extent, least = SIZE_MAX;
  for (size_t waves = 1; waves <= 8; waves++) {
    size_t length = ceil_div(extent, max(waves * wave / marches, (size_t)1));
    size_t time = ceil_div(marches * ceil_div(extent, length), wave) * (length + 2 * steps);
    if (time < least) best = length, least = time;
  }
  return best;
}
