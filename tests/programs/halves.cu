// FP16 and WMMA. This runs on both backends, which holds the simulator to a real GPU.
#include <math.h>
#include <mma.h>
#include <stdio.h>

using namespace nvcuda::wmma;

enum { SIDE = 16, PITCH = 24 };
__managed__ int wrong;

// Each finite half survives the trip, and a float between two of them goes to the nearer, or to the
// even one.
__global__ void convert(void) {
  int steps = threadIdx.x + (blockIdx.x > 0) * 1024;
  float step = ldexpf(1, max((int)blockIdx.x, 1) - 25), low = steps * step, high = low + step;
  float above = high > 65504 ? INFINITY : high;
  const float cases[][2] = {{low, low},
                            {-low, -low},
                            {low + 0.49f * step, low},
                            {low + 0.5f * step, steps % 2 ? above : low},
                            {low + 0.51f * step, above},
                            {1e30f, INFINITY}};
  for (const float *pair : cases) {
    if (__half2float(__float2half(pair[0])) != pair[1]) atomicAdd(&wrong, 1);
  }
  if (!isnan(__half2float(__float2half(NAN)))) atomicAdd(&wrong, 1);
}

static __device__ float value(int matrix, int row, int col) {
  return (row * 7 + col * (3 + matrix) + row * col) % 11 - 5;
}

template <class LayoutA, class LayoutB>
__global__ void multiply(bool a_by_rows, bool b_by_rows, layout_t from, layout_t to) {
  __shared__ __align__(32) __half a[SIDE][PITCH], b[SIDE][PITCH];
  __shared__ __align__(32) float c[SIDE][PITCH], d[SIDE][PITCH];
  for (int i = threadIdx.x; i < SIDE * SIDE; i += 32) {
    int y = i / SIDE, x = i % SIDE;
    a[y][x] = a_by_rows ? value(0, y, x) : value(0, x, y);
    b[y][x] = b_by_rows ? value(1, y, x) : value(1, x, y);
    c[y][x] = from == mem_row_major ? value(2, y, x) : value(2, x, y);
  }
  __syncwarp();
  fragment<matrix_a, SIDE, SIDE, SIDE, __half, LayoutA> left;
  fragment<matrix_b, SIDE, SIDE, SIDE, __half, LayoutB> right;
  fragment<accumulator, SIDE, SIDE, SIDE, float> sum;
  load_matrix_sync(left, a[0], PITCH);
  load_matrix_sync(right, b[0], PITCH);
  load_matrix_sync(sum, c[0], PITCH, from);
  mma_sync(sum, left, right, sum);
  store_matrix_sync(d[0], sum, PITCH, to);
  __syncwarp();
  for (int i = threadIdx.x; i < SIDE * SIDE; i += 32) {
    int y = i / SIDE, x = i % SIDE;
    float expected = value(2, y, x);
    for (int k = 0; k < SIDE; k++) expected += value(0, y, k) * value(1, k, x);
    if ((to == mem_row_major ? d[y][x] : d[x][y]) != expected) atomicAdd(&wrong, 1);
  }
}

int main(void) {
  convert<<<31, 1024>>>();
  multiply<row_major, row_major><<<1, 32>>>(true, true, mem_row_major, mem_row_major);
  multiply<row_major, col_major><<<1, 32>>>(true, false, mem_col_major, mem_row_major);
  multiply<col_major, row_major><<<1, 32>>>(false, true, mem_row_major, mem_col_major);
  multiply<col_major, col_major><<<1, 32>>>(false, false, mem_col_major, mem_col_major);
  if (cudaGetLastError() != cudaSuccess || cudaDeviceSynchronize() != cudaSuccess) return 1;
  printf("%d wrong\n", wrong);
}
