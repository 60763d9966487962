// Four ways to time one kernel, and four different answers. This one needs a GPU to mean anything.
//   nvcc stopwatch.cu && ./a.out
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { N = 1 << 24, THREADS = 256 };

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

static double now_ms(void) {
  struct timespec now;
  timespec_get(&now, TIME_UTC);
  return now.tv_sec * 1e3 + now.tv_nsec * 1e-6;
}

static double time_ms(float *vectors, int threads, bool wait) {
  double start = now_ms();
  add<<<N / threads, threads>>>(vectors, vectors + N, vectors + 2 * N, N);
  if (wait) CHECK(cudaDeviceSynchronize());
  return now_ms() - start;
}

int main(void) {
  float *vectors;
  CHECK(cudaMalloc(&vectors, 3 * N * sizeof(float)));
  CHECK(cudaMemset(vectors, 0, 3 * N * sizeof(float)));
  CHECK(cudaDeviceSynchronize());

  printf("%8.3f ms  the first launch\n", time_ms(vectors, THREADS, true));
  printf("%8.3f ms  the second launch\n", time_ms(vectors, THREADS, true));
  printf("%8.3f ms  without waiting\n", time_ms(vectors, THREADS, false));
  CHECK(cudaGetLastError());
  CHECK(cudaDeviceSynchronize());
  printf("%8.3f ms  with 2048 threads a block", time_ms(vectors, 2048, true));
  printf(" (%s)\n", cudaGetErrorString(cudaGetLastError()));
  CHECK(cudaFree(vectors));
  return 0;
}
