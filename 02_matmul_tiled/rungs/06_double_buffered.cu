// The last kernel fetches, waits for the data, and only then multiplies. A thread does not wait for
// a load until it uses the value, so fetch the next tiles first and multiply meanwhile. With two
// buffers taken in turn, one barrier is enough: nobody writes the tiles that others still read.
// Look for: the same accesses, and nearly the speed of cuBLAS.
#include "warp_tile.h"

template <bool ALIGNED>
static __global__ void __launch_bounds__(THREADS, 2) matmul_double_buffered(Matmul p, dim3 grid) {
  __shared__ Tiles tiles[2];
  int3 tile = this_tile(grid);
  float sum[EACH][EACH] = {};
  Fetched next;
  fetch(&next, p, tile, 0, ALIGNED);
  stash(&tiles[0], &next);
  __syncthreads();
  int turn = 0;
  for (int start = DEPTH; start < p.k; start += DEPTH, turn ^= 1) {
    fetch(&next, p, tile, start, ALIGNED);
    multiply(sum, &tiles[turn]);
    stash(&tiles[turn ^ 1], &next);
    __syncthreads();
  }
  multiply(sum, &tiles[turn]);
  store(p, tile, sum, ALIGNED);
}

static void launch(const Matmul *p, cudaStream_t stream) {
  dim3 grid(ceil_div(p->n, TILE), ceil_div(p->m, TILE));
  if (is_aligned(p)) {
    matmul_double_buffered<true><<<count_tiles(grid), THREADS, 0, stream>>>(*p, grid);
  } else {
    matmul_double_buffered<false><<<count_tiles(grid), THREADS, 0, stream>>>(*p, grid);
  }
}

RUNG = {.problem = "matmul",
        .idea = "fetch the next tiles meanwhile",
        .launch = launch,
        .kind = OPTIONAL};
