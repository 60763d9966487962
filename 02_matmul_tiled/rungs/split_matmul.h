// The steps around the tensor-core kernel, in both split rungs: split the inputs, multiply, add up
// the parts, and do again in FP32 any tile that is in doubt.
#pragma once
#include "tasks.h"
#include "warp_tile.h"

static_assert((int)BAND == TILE, "a tile in doubt is done again by one block of warp_tile.h");

// Computes each tile in doubt again, or every tile if there is no list.
static __global__ void __launch_bounds__(THREADS, 2)
    redo_in_fp32(Matmul p, const int *in_doubt, dim3 grid) {
  __shared__ Tiles tiles;
  if (in_doubt && !in_doubt[blockIdx.x]) return;
  int3 tile = this_tile(grid);
  float sum[EACH][EACH] = {};
  for (int start = 0; start < p.k; start += DEPTH) {
    Fetched next;
    fetch(&next, p, tile, start, false);
    __syncthreads();
    stash(&tiles, &next);
    __syncthreads();
    multiply(sum, &tiles);
  }
  store(p, tile, sum, false);
}

static Split split;
static size_t cleared_bytes;  // `lines` and `in_doubt` are one allocation, for one memset

// With few tiles, each one's sum is shared out: to give every SM a task of 4 slabs or more, and to
// keep each sum short, and so accurate.
static int count_parts(size_t tiles, int depth) {
  size_t sms = device_attribute(cudaDevAttrMultiProcessorCount);
  if (tiles > 4 * sms) return 1;
  return max(min((int)(sms / tiles), depth / 4), (int)ceil_div(depth, 64));
}

// A large, thin matrix is left to FP32: its slabs would hold mostly padding.
static void allocate_split(const Matmul *p) {
  split = {(int)ceil_div(p->m, BAND), (int)ceil_div(p->n, BAND), (int)ceil_div(p->k, SLAB)};
  size_t bands = split.a_bands + split.b_bands, tiles = (size_t)split.a_bands * split.b_bands;
  size_t slab_bytes = bands * split.depth * sizeof(Slab);
  size_t input_bytes = ((size_t)p->m + p->n) * p->k * sizeof(float);
  if (slab_bytes > 4 * input_bytes + (16 << 20)) return;
  cleared_bytes = bands * BAND * sizeof(Line) + tiles * sizeof(int);
  CUDA_CHECK(cudaMalloc(&split.slabs, slab_bytes));
  CUDA_CHECK(cudaMalloc(&split.lines, cleared_bytes));
  split.in_doubt = (int *)&split.lines[bands * BAND];

  split.parts = count_parts(tiles, split.depth);
  if (split.parts > 1)
    CUDA_CHECK(cudaMalloc(&split.part_sums, split.parts * sizeof(float) * p->m * p->n));
}

static void free_split(void) {
  CUDA_CHECK(cudaFree(split.slabs));
  CUDA_CHECK(cudaFree(split.lines));
  CUDA_CHECK(cudaFree(split.part_sums));
}

static void split_matmul(const Matmul *p, cudaStream_t stream,
                         void (*on_tensor_cores)(const Matmul *, cudaStream_t)) {
  if (split.slabs) {
    int slabs = (split.a_bands + split.b_bands) * split.depth;
    CUDA_CHECK(cudaMemsetAsync(split.lines, 0, cleared_bytes, stream));
    measure_lines<<<slabs, SPLIT_THREADS, 0, stream>>>(*p, split);
    split_lines<<<slabs, SPLIT_THREADS, 0, stream>>>(*p, split);
    on_tensor_cores(p, stream);
    if (split.parts > 1)
      add_parts<<<ceil_div(p->m * p->n, THREADS), THREADS, 0, stream>>>(*p, split);
  }
  dim3 grid(split.b_bands, split.a_bands);
  redo_in_fp32<<<count_tiles(grid), THREADS, 0, stream>>>(*p, split.in_doubt, grid);
}
