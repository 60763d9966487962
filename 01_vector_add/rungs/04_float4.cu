// A thread that asks for 4 bytes and then waits does not keep a fast memory busy. Loading a float4
// puts four times as many bytes in flight. It needs an address that is a multiple of 16, which
// cudaMalloc gives, and the last 1 to 3 elements need a loop of their own.
// Look for: the copy ceiling.
#include "../add.h"

enum { THREADS = 256 };

static __global__ void add_float4(const float *a, const float *b, float *sum, size_t n) {
  size_t i = 4 * ((size_t)blockIdx.x * blockDim.x + threadIdx.x);
  if (i + 4 <= n) {
    float4 u = *(const float4 *)&a[i];
    float4 v = *(const float4 *)&b[i];
    *(float4 *)&sum[i] = make_float4(u.x + v.x, u.y + v.y, u.z + v.z, u.w + v.w);
  } else {
    for (; i < n; i++) sum[i] = a[i] + b[i];
  }
}

static void launch(const Add *p, cudaStream_t stream) {
  add_float4<<<ceil_div(p->n, 4 * THREADS), THREADS, 0, stream>>>(p->a, p->b, p->sum, p->n);
}

RUNG = {.problem = "add", .idea = "four elements per load", .launch = launch};
