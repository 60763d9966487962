// What the three transfer rungs share.
#pragma once
#include "../transfer.h"

enum { THREADS = 256 };

static __global__ void add_in_place(float *a, const float *b, size_t n) {
  size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) a[i] += b[i];
}

// Queues the trip of `count` elements: to the GPU, through the kernel and back.
static void round_trip(const Transfer *p, size_t first, size_t count, cudaStream_t stream) {
  size_t bytes = count * sizeof(float);
  float *a = p->device_a + first, *b = p->device_b + first;
  CUDA_CHECK(cudaMemcpyAsync(a, p->a + first, bytes, cudaMemcpyHostToDevice, stream));
  CUDA_CHECK(cudaMemcpyAsync(b, p->b + first, bytes, cudaMemcpyHostToDevice, stream));
  add_in_place<<<ceil_div(count, THREADS), THREADS, 0, stream>>>(a, b, count);
  CUDA_CHECK(cudaMemcpyAsync(p->sum + first, a, bytes, cudaMemcpyDeviceToHost, stream));
}

static void *pinned[3];

// Pinning is itself slow, so it pays only for memory that is used again and again.
// cudaMallocHost allocates memory that is pinned from the start.
static inline void pin(const Transfer *p) {
  pinned[0] = (void *)p->a, pinned[1] = (void *)p->b, pinned[2] = p->sum;
  for (int i = 0; i < 3; i++) {
    CUDA_CHECK(cudaHostRegister(pinned[i], p->n * sizeof(float), cudaHostRegisterDefault));
  }
}

static inline void unpin(void) {
  for (int i = 0; i < 3; i++) CUDA_CHECK(cudaHostUnregister(pinned[i]));
}
