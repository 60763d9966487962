// Every load takes an instruction that could have been a multiply-add. So load float4 at a time,
// which means laying the tiles out so that each thread's values lie side by side: see warp_tile.h.
// Look for: a quarter of the requests, each four times as wide.
#include "warp_tile.h"

template <bool ALIGNED>
static __global__ void __launch_bounds__(THREADS, 2) matmul_vectorised(Matmul p, dim3 grid) {
  __shared__ Tiles tiles;
  int3 tile = this_tile(grid);
  float sum[EACH][EACH] = {};
  for (int start = 0; start < p.k; start += DEPTH) {
    Fetched next;
    fetch(&next, p, tile, start, ALIGNED);
    stash(&tiles, &next);
    __syncthreads();
    multiply(sum, &tiles);
    __syncthreads();
  }
  store(p, tile, sum, ALIGNED);
}

static void launch(const Matmul *p, cudaStream_t stream) {
  dim3 grid(ceil_div(p->n, TILE), ceil_div(p->m, TILE));
  if (is_aligned(p)) {
    matmul_vectorised<true><<<count_tiles(grid), THREADS, 0, stream>>>(*p, grid);
  } else {
    matmul_vectorised<false><<<count_tiles(grid), THREADS, 0, stream>>>(*p, grid);
  }
}

RUNG = {.problem = "matmul",
        .idea = "warp tiles, four floats per load",
        .launch = launch,
        .kind = OPTIONAL};
