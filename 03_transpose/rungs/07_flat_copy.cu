// On a thin matrix, most lanes of rung 0's tiles are idle. But a copy needs no tiles: the rows have
// no gaps between them, so a matrix of any shape is one long array, as in lesson 01.
// Look for: the copy ceiling at --size 16777216x3 too.
#include "../transpose.h"

enum { THREADS = 256 };

static __global__ void copy_flat(const float *in, float *out, size_t n) {
  size_t i = 4 * ((size_t)blockIdx.x * blockDim.x + threadIdx.x);
  if (i + 4 <= n) {
    *(float4 *)&out[i] = *(const float4 *)&in[i];
  } else {
    for (; i < n; i++) out[i] = in[i];
  }
}

static void launch(const Transpose *p, cudaStream_t stream) {
  size_t n = (size_t)p->rows * p->cols;
  copy_flat<<<ceil_div(n, 4 * THREADS), THREADS, 0, stream>>>(p->in, p->out, n);
}

RUNG = {.problem = "copy", .idea = "any shape, as one array", .launch = launch, .kind = SUMMIT};
