// A step down, on purpose. On a CPU you would give each thread a run of neighbouring elements. Here
// that puts the 32 threads of a warp 128 bytes apart, at every step of the loop.
// Look for: 32 sectors for each access instead of 4, and a fraction of the speed.
#include "../add.h"

enum { THREADS = 256, RUN = 32 };

static __global__ void add_strided(const float *a, const float *b, float *sum, size_t n) {
  size_t first = RUN * ((size_t)blockIdx.x * blockDim.x + threadIdx.x);
  for (size_t i = first; i < first + RUN && i < n; i++) sum[i] = a[i] + b[i];
}

static void launch(const Add *p, cudaStream_t stream) {
  add_strided<<<ceil_div(p->n, RUN * THREADS), THREADS, 0, stream>>>(p->a, p->b, p->sum, p->n);
}

RUNG = {.problem = "add", .idea = "a run of 32 elements per thread", .launch = launch};
