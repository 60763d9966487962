#include "kernels.h"

#include "../reference.h"

// Enough blocks to fill the GPU once.
int check_blocks(void) { return 4 * device_attribute(cudaDevAttrMultiProcessorCount); }

static __device__ uint32_t bits_at(Pattern pattern, size_t i) {
  if (!pattern.random) return POISON_BITS(pattern.seed);
  uint64_t hash = (i + ((uint64_t)pattern.seed << 48) + 1) * 0x9e3779b97f4a7c15;  // SplitMix64
  hash = (hash ^ hash >> 30) * 0xbf58476d1ce4e5b9;
  hash = (hash ^ hash >> 27) * 0x94d049bb133111eb;
  return __float_as_uint((float)(int32_t)(hash >> 32) * 0x1p-31f);
}

static __global__ void write_pattern(uint32_t *data, size_t count, Pattern pattern) {
  FOR_EACH(i, count) data[i] = bits_at(pattern, i);
}

void fill(float *data, size_t count, Pattern pattern) {
  LAUNCH_REFERENCE(write_pattern, (uint32_t *)data, count, pattern);
  CUDA_CHECK(cudaGetLastError());
}

static __device__ unsigned long long lowest_mismatch;

static __global__ void find_mismatch(const uint32_t *data, size_t count, Pattern pattern) {
  FOR_EACH(i, count) {
    if (data[i] == bits_at(pattern, i)) continue;
    atomicMin(&lowest_mismatch, (unsigned long long)i);
    return;
  }
}

size_t first_mismatch(const float *data, size_t count, Pattern pattern) {
  unsigned long long lowest = count;
  CUDA_CHECK(cudaMemcpyToSymbol(lowest_mismatch, &lowest, sizeof lowest));
  LAUNCH_REFERENCE(find_mismatch, (const uint32_t *)data, count, pattern);
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaMemcpyFromSymbol(&lowest, lowest_mismatch, sizeof lowest));
  return lowest;
}

// Of two equal errors, the one at the lower address is reported.
static bool is_worse(Worst a, Worst b) {
  return a.where && (!b.where || a.error > b.error || (a.error == b.error && a.where < b.where));
}

Worst worst_element(const Job *job) {
  static Worst *on_device, *on_host;
  size_t threads = (size_t)check_blocks() * CHECK_THREADS, bytes = threads * sizeof(Worst);
  if (!on_device) {
    CUDA_CHECK(cudaMalloc(&on_device, bytes));
    CUDA_CHECK(cudaMallocHost(&on_host, bytes));
  }
  CUDA_CHECK(cudaMemset(on_device, 0, bytes));
  job->problem->check(job->device_args, on_device);
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaMemcpy(on_host, on_device, bytes, cudaMemcpyDeviceToHost));
  Worst worst = {};
  for (size_t i = 0; i < threads; i++) {
    if (is_worse(on_host[i], worst)) worst = on_host[i];
  }
  return worst;
}

static __global__ void read_all(float *zeros, size_t count) {
  float sum = 0;
  FOR_EACH(i, count) sum += zeros[i];
  if (sum != 0) zeros[0] = sum;  // never, but the compiler cannot know, so it keeps the loads
}

void read_through(float *zeros, size_t count, cudaStream_t stream) {
  read_all<<<check_blocks(), CHECK_THREADS, 0, stream>>>(zeros, count);
}

// The limit is for a rung that itself waits for the stream, which would otherwise never open.
static __global__ void wait_until(const volatile int *open) {
  const long long max_cycles = 5000000, start = clock64();
  while (!*open && clock64() - start < max_cycles) continue;
}

void hold_stream(const volatile int *open, cudaStream_t stream) {
  wait_until<<<1, 1, 0, stream>>>(open);
}
