// A square tile suits a square matrix. If the matrix has 3 columns, 61 of every 64 threads have
// nothing to do. So fix the tile's area, and choose its shape, and the order of the tiles, to suit
// the matrix.
// Look for: close to the copy ceiling at --size 16777216x3 and 3x16777216 too.
#include "../../common/tiles.h"
#include "../transpose.h"

enum { AREA = 8192, SIDE = 64, THREADS = 512, NARROW = 16 };

// Where element (y, x) of a tile is kept. The gaps put the 32 elements that a warp stores, and the
// 32 that it loads, each in 32 different banks.
static __host__ __device__ constexpr unsigned slot(int height, int width, unsigned y, unsigned x) {
  unsigned run = width > 32 ? width : 32, gap = height < 32 ? 32 / height : 1;
  unsigned i = y * width + x;
  return i + i / run * gap;
}

template <int HEIGHT, int WIDTH>
static __global__ void __launch_bounds__(THREADS)
    transpose_any_shape(const float *__restrict__ in, float *__restrict__ out, int rows, int cols,
                        dim3 tiles) {
  __shared__ float staged[slot(HEIGHT, WIDTH, HEIGHT, 0)];
  // Blocks go down the input, so that the output is written along its rows. A narrow input is
  // better taken across: tiles side by side share sectors, and L2 still has them.
  int3 tile = this_tile(tiles);
  if (tiles.x > NARROW) tile = make_int3(blockIdx.x / tiles.y, blockIdx.x % tiles.y, 0);
  int top = tile.y * HEIGHT, left = tile.x * WIDTH;

#pragma unroll
  for (int pass = 0; pass < AREA; pass += THREADS) {
    unsigned y = pass / WIDTH + threadIdx.x / WIDTH, x = pass % WIDTH + threadIdx.x % WIDTH;
    int row = top + y, col = left + x;
    if (row < rows && col < cols) staged[slot(HEIGHT, WIDTH, y, x)] = in[(size_t)row * cols + col];
  }
  __syncthreads();
#pragma unroll
  for (int pass = 0; pass < AREA; pass += THREADS) {
    unsigned x = pass / HEIGHT + threadIdx.x / HEIGHT, y = pass % HEIGHT + threadIdx.x % HEIGHT;
    int row = top + y, col = left + x;
    if (row < rows && col < cols) out[(size_t)col * rows + row] = staged[slot(HEIGHT, WIDTH, y, x)];
  }
}

// Starts from the tallest tile, and doubles its width while the matrix is wider. Past SIDE, it goes
// on only while half the height would still cover the matrix.
template <int WIDTH = 1>
static void launch(const Transpose *p, cudaStream_t stream) {
  constexpr int HEIGHT = AREA / WIDTH;
  if constexpr (HEIGHT > 1) {
    if (WIDTH < p->cols && (WIDTH < SIDE || p->rows <= HEIGHT / 2))
      return launch<2 * WIDTH>(p, stream);
  }
  dim3 tiles(ceil_div(p->cols, WIDTH), ceil_div(p->rows, HEIGHT));
  transpose_any_shape<HEIGHT, WIDTH>
      <<<count_tiles(tiles), THREADS, 0, stream>>>(p->in, p->out, p->rows, p->cols, tiles);
}

RUNG = {.problem = "transpose",
        .idea = "shape the tile to the matrix",
        .launch = launch<>,
        .kind = SUMMIT};
