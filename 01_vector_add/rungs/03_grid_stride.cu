// A thread for each element means a million short-lived blocks. Instead, launch just enough to fill
// the GPU, and let each thread loop: it steps over the whole grid to reach its next element. This
// kernel is right for any number of blocks, even one.
// Look for: much the same speed. Starting a block costs little, so this was not the limit.
#include "../add.h"

enum { THREADS = 256, BLOCKS_PER_SM = 8 };

static __global__ void add_grid_stride(const float *a, const float *b, float *sum, size_t n) {
  size_t first = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
  size_t stride = (size_t)gridDim.x * blockDim.x;
  for (size_t i = first; i < n; i += stride) sum[i] = a[i] + b[i];
}

static void launch(const Add *p, cudaStream_t stream) {
  int blocks = BLOCKS_PER_SM * device_attribute(cudaDevAttrMultiProcessorCount);
  add_grid_stride<<<blocks, THREADS, 0, stream>>>(p->a, p->b, p->sum, p->n);
}

RUNG = {.problem = "add", .idea = "a fixed grid that loops", .launch = launch};
