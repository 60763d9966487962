// Both the sum and the difference, the obvious way: the float4 kernel, once for each.
// Look for: two thirds of the copy ceiling. Each kernel runs at full speed, but a and b are read
// twice, so 24 bytes move for each element where 16 would do.
#include "../add_sub.h"

enum { THREADS = 256 };

static __global__ void add_signed(const float *a, const float *b, float sign, float *out,
                                  size_t n) {
  size_t i = 4 * ((size_t)blockIdx.x * blockDim.x + threadIdx.x);
  if (i + 4 <= n) {
    float4 u = *(const float4 *)&a[i];
    float4 v = *(const float4 *)&b[i];
    *(float4 *)&out[i] =
        make_float4(u.x + sign * v.x, u.y + sign * v.y, u.z + sign * v.z, u.w + sign * v.w);
  } else {
    for (; i < n; i++) out[i] = a[i] + sign * b[i];
  }
}

static void launch(const AddSub *p, cudaStream_t stream) {
  size_t blocks = ceil_div(p->n, 4 * THREADS);
  add_signed<<<blocks, THREADS, 0, stream>>>(p->a, p->b, 1, p->sum, p->n);
  add_signed<<<blocks, THREADS, 0, stream>>>(p->a, p->b, -1, p->difference, p->n);
}

RUNG = {
    .problem = "add_sub", .idea = "one kernel for each result", .launch = launch, .kind = OPTIONAL};
