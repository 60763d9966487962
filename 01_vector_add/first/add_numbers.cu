// The smallest CUDA program: the GPU adds two numbers.
//   nvcc add_numbers.cu && ./a.out
#include <stdio.h>

__global__ void add(int a, int b, int *sum) { *sum = a + b; }

int main(void) {
  int sum = 0, *device_sum = NULL;
  cudaMalloc(&device_sum, sizeof sum);
  add<<<1, 1>>>(2, 7, device_sum);
  cudaMemcpy(&sum, device_sum, sizeof sum, cudaMemcpyDeviceToHost);
  cudaFree(device_sum);

  cudaError_t error = cudaGetLastError();
  if (error != cudaSuccess) {
    fprintf(stderr, "CUDA error: %s\n", cudaGetErrorString(error));
    return 1;
  }
  printf("2 + 7 = %d\n", sum);
  return 0;
}
