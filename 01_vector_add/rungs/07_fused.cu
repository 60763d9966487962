// Two kernels read a and b twice. Fuse them into one, which uses each value twice while it has it.
// Look for: two thirds of the bytes, in two thirds of the time.
#include "../add_sub.h"

enum { THREADS = 256 };

static __global__ void add_sub_fused(const float *a, const float *b, float *sum, float *difference,
                                     size_t n) {
  size_t i = 4 * ((size_t)blockIdx.x * blockDim.x + threadIdx.x);
  if (i + 4 <= n) {
    float4 u = *(const float4 *)&a[i];
    float4 v = *(const float4 *)&b[i];
    *(float4 *)&sum[i] = make_float4(u.x + v.x, u.y + v.y, u.z + v.z, u.w + v.w);
    *(float4 *)&difference[i] = make_float4(u.x - v.x, u.y - v.y, u.z - v.z, u.w - v.w);
  } else {
    for (; i < n; i++) {
      sum[i] = a[i] + b[i];
      difference[i] = a[i] - b[i];
    }
  }
}

static void launch(const AddSub *p, cudaStream_t stream) {
  size_t blocks = ceil_div(p->n, 4 * THREADS);
  add_sub_fused<<<blocks, THREADS, 0, stream>>>(p->a, p->b, p->sum, p->difference, p->n);
}

RUNG = {.problem = "add_sub", .idea = "one kernel for both", .launch = launch, .kind = OPTIONAL};
