// A whole CUDA program: allocate, copy in, launch, copy out, check.
//   nvcc add_vectors.cu && ./a.out
#include <stdio.h>
#include <stdlib.h>

enum { N = 1000, THREADS = 256 };

// Stops at the first CUDA call that fails, and names its line.
#define CHECK(call) check((call), __LINE__)
static void check(cudaError_t error, int line) {
  if (error == cudaSuccess) return;
  fprintf(stderr, "CUDA error at line %d: %s\n", line, cudaGetErrorString(error));
  exit(1);
}

__global__ void add(const float *a, const float *b, float *sum, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) sum[i] = a[i] + b[i];
}

int main(void) {
  static float a[N], b[N], sum[N];
  for (int i = 0; i < N; i++) {
    a[i] = i;
    b[i] = 2 * i + 1;
  }

  float *device_a, *device_b, *device_sum;
  CHECK(cudaMalloc(&device_a, sizeof a));
  CHECK(cudaMalloc(&device_b, sizeof b));
  CHECK(cudaMalloc(&device_sum, sizeof sum));
  CHECK(cudaMemcpy(device_a, a, sizeof a, cudaMemcpyHostToDevice));
  CHECK(cudaMemcpy(device_b, b, sizeof b, cudaMemcpyHostToDevice));

  int blocks = (N + THREADS - 1) / THREADS;  // rounded up
  add<<<blocks, THREADS>>>(device_a, device_b, device_sum, N);
  CHECK(cudaGetLastError());       // was the launch accepted?
  CHECK(cudaDeviceSynchronize());  // did the kernel run to its end?

  CHECK(cudaMemcpy(sum, device_sum, sizeof sum, cudaMemcpyDeviceToHost));
  CHECK(cudaFree(device_a));
  CHECK(cudaFree(device_b));
  CHECK(cudaFree(device_sum));

  int right = 0;
  for (int i = 0; i < N; i++) right += sum[i] == a[i] + b[i];
  printf("%d of %d sums are right\n", right, N);
  return right != N;
}
