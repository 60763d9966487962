// A tile of 128 x 128 suits a large square C. If C has 6 rows, 122 of every 128 sums are wasted,
// and a small C has too few tiles to fill the GPU. So choose the tile's shape to suit the matrix,
// and share a long k among several blocks, which add their parts to C with atomicAdd.
// Look for: about cuBLAS's speed or better at --size 6x16384x16384 and 3000000x8x157.
#include "../../common/waves.h"
#include "any_tile.h"

// Blocks that start together should share the larger input, which L2 then fetches once. But to go
// down a tall C would scatter their stores, and with a short k those are most of the work.
static __host__ __device__ bool goes_down(Matmul p) { return p.m < p.n && p.m <= 1024; }

// Each block takes one tile of C, and `length` of k.
template <int HEIGHT, int WIDTH>
static __global__ void __launch_bounds__(shape_of(HEIGHT, WIDTH).threads, 3)
    matmul_any_shape(Matmul p, dim3 grid, int length) {
  constexpr Shape S = shape_of(HEIGHT, WIDTH);
  __shared__ Tiles<HEIGHT, WIDTH> tiles;
  int3 tile = this_tile(grid);
  int top = (goes_down(p) ? tile.x : tile.y) * HEIGHT;
  int left = (goes_down(p) ? tile.y : tile.x) * WIDTH;
  int start = tile.z * length, end = start + min(length, p.k - start);

  float sum[S.rows][S.cols] = {};
  Fetched<HEIGHT, WIDTH> next;
  fetch(&next, p, top, left, start);
  for (start += S.depth; start < end; start += S.depth) {
    stash(&tiles, &next);
    fetch(&next, p, top, left, start);  // before the barrier, or the compiler would put it off
    __syncthreads();
#pragma unroll
    for (int i = 0; i < S.depth; i++) multiply(sum, &tiles, i);
    __syncthreads();
  }
  stash(&tiles, &next);
  __syncthreads();
#pragma unroll 2
  for (int i = 0; i < end - (start - S.depth); i++) multiply(sum, &tiles, i);

  int2 me = place_in(S);
#pragma unroll
  for (int r = 0; r < S.rows; r++) {
    int row = top + me.y + r * S.down;
    float *to = &p.c[(size_t)row * p.n + left + me.x];
#pragma unroll
    for (int c = 0; c < S.cols; c++) {
      if (row >= p.m || left + me.x + c * S.across >= p.n) continue;
      if (grid.z == 1) {
        to[c * S.across] = sum[r][c];
      } else {
        atomicAdd(&to[c * S.across], sum[r][c]);
      }
    }
  }
}

typedef struct {
  int height, width;
  void (*kernel)(Matmul, dim3, int);
} Choice;

#define CHOICE(height, width) \
  { height, width, matmul_any_shape<height, width> }
static const Choice choices[] = {CHOICE(64, 128), CHOICE(128, 64), CHOICE(32, 128),
                                 CHOICE(128, 32), CHOICE(16, 128), CHOICE(128, 16),
                                 CHOICE(64, 64),  CHOICE(32, 32),  CHOICE(16, 32)};

// In multiply-adds for each step of k. Bringing an element into a tile costs about as much as 16.
static size_t cost_of(const Choice *choice, const Matmul *p) {
  size_t tiles = ceil_div(p->m, choice->height) * ceil_div(p->n, choice->width);
  return tiles * (choice->height * choice->width + 16 * (choice->height + choice->width));
}

static void launch(const Matmul *p, cudaStream_t stream) {
  const Choice *best = choices;
  for (const Choice *other = choices; other < choices + sizeof choices / sizeof *choices; other++) {
    if (cost_of(other, p) < cost_of(best, p)) best = other;
  }
  Shape shape = shape_of(best->height, best->width);
  size_t down = ceil_div(p->m, best->height), across = ceil_div(p->n, best->width);
  int wave = blocks_in_a_wave((const void *)best->kernel, shape.threads);
  int length = shape.depth * best_length(ceil_div(p->k, shape.depth), down * across, wave, 2);

  dim3 grid = goes_down(*p) ? dim3(down, across) : dim3(across, down);
  grid.z = ceil_div(p->k, length);
  if (grid.z > 1) CUDA_CHECK(cudaMemsetAsync(p->c, 0, sizeof(float) * p->m * p->n, stream));
  best->kernel<<<count_tiles(grid), shape.threads, 0, stream>>>(*p, grid, length);
}

RUNG = {.problem = "matmul",
        .idea = "shape the tile to a thin matrix",
        .launch = launch,
        .kind = SUMMIT};
