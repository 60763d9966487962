// That was about all that the FP32 units can do. Tensor cores are many times faster, but their
// factors are FP16. So split each float into two halves (split.h), and take three products:
//
//   a b = a.high b.high + (a.high b.low + a.low b.high) / 2^11
//
// The fourth, a.low b.low / 2^22, is left out. This rung uses CUDA's WMMA functions, in
// which a warp multiplies 16 x 16 pieces. They work from compute capability 7.5 up.
// Look for: more than the FP32 peak, with an error like SGEMM's.
#include <mma.h>

#include "split_matmul.h"

using namespace nvcuda::wmma;  // C++: lets us leave this prefix off the names from mma.h

enum { PIECE = 16, DOWN = 4, ACROSS = 2, WARPS = 8 };    // a warp owns DOWN x ACROSS pieces of C
enum { HELD = GROUPS / 2, PITCH = (HELD + 1) * GROUP };  // shared memory holds half a slab, padded

// A fragment is one lane's share of a piece. Which elements those are is up to the GPU.
typedef fragment<matrix_a, PIECE, PIECE, PIECE, __half, row_major> PieceOfA;
typedef fragment<matrix_b, PIECE, PIECE, PIECE, __half, col_major> PieceOfB;
typedef fragment<accumulator, PIECE, PIECE, PIECE, float> PieceOfC;

typedef struct {
  __align__(32) __half high[BAND][PITCH];
  __half low[BAND][PITCH];
} Held;

// Two threads share each line, so each carries this much of it to shared memory.
typedef struct {
  uint4 high[HELD / 2], low[HELD / 2];
} Carried;

static inline __device__ void fetch_halves(Carried *to, const Slab *slabs, int step) {
  int line = threadIdx.x % BAND, first = step % 2 * HELD + threadIdx.x / BAND * (HELD / 2);
  for (int g = 0; g < HELD / 2; g++) {
    to->high[g] = slabs[step / 2].high[first + g][line];
    to->low[g] = slabs[step / 2].low[first + g][line];
  }
}

static inline __device__ void stash_halves(Held *to, const Carried *from) {
  int line = threadIdx.x % BAND, first = threadIdx.x / BAND * (HELD / 2);
  for (int g = 0; g < HELD / 2; g++) {
    *(uint4 *)&to->high[line][(first + g) * GROUP] = from->high[g];
    *(uint4 *)&to->low[line][(first + g) * GROUP] = from->low[g];
  }
}

// Tensor cores round their sums towards zero, and over a long k that bias would add up. So the
// large products are summed there only briefly, and then added to `sum` in ordinary FP32.
static inline __device__ void multiply_piece(PieceOfC *sum, PieceOfC *small, const Held *a, int row,
                                             const Held *b, int col) {
  PieceOfC large;
  fill_fragment(large, 0);
  for (int i = 0; i < HELD * GROUP; i += PIECE) {
    PieceOfA a_high, a_low;
    PieceOfB b_high, b_low;
    load_matrix_sync(a_high, &a->high[row][i], PITCH);
    load_matrix_sync(a_low, &a->low[row][i], PITCH);
    load_matrix_sync(b_high, &b->high[col][i], PITCH);
    load_matrix_sync(b_low, &b->low[col][i], PITCH);
    mma_sync(*small, a_low, b_high, *small);
    mma_sync(large, a_high, b_high, large);
    mma_sync(*small, a_high, b_low, *small);
  }
  for (int j = 0; j < large.num_elements; j++) sum->x[j] += large.x[j];
}

// A piece goes through shared memory, where each element's row and column are known. __syncwarp()
// is a barrier for one warp.
static inline __device__ void store_piece(Matmul p, Split s, int part, int top, int left,
                                          const PieceOfC *sum, bool *doubt) {
  __shared__ __align__(32) float pieces[WARPS][PIECE * PIECE];
  float *piece = pieces[threadIdx.x / 32];
  store_matrix_sync(piece, *sum, PIECE, mem_row_major);
  __syncwarp();
  for (int i = 2 * (threadIdx.x % 32); i < PIECE * PIECE; i += 2 * 32) {
    int row = top + i / PIECE, col = left + i % PIECE;
    float2 pair = *(float2 *)&piece[i];
    if (s.parts == 1) {
      pair.x = unscale(s, row, col, pair.x, doubt);
      pair.y = unscale(s, row, col + 1, pair.y, doubt);
    }
    store_pair(p, s, part, row, col, pair);
  }
  __syncwarp();
}

static __global__ void __launch_bounds__(32 * WARPS, 1) matmul_split_portable(Matmul p, Split s) {
  __shared__ Held a, b;
  Task task = task_at(s, blockIdx.x);
  int warp = threadIdx.x / 32, top = warp % 2 * DOWN * PIECE, left = warp / 2 * ACROSS * PIECE;

  PieceOfC sum[DOWN * ACROSS], small[DOWN * ACROSS];
  for (int i = 0; i < DOWN * ACROSS; i++) {
    fill_fragment(sum[i], 0);
    fill_fragment(small[i], 0);
  }
  Carried next_a, next_b;
  fetch_halves(&next_a, task.a, 0);
  fetch_halves(&next_b, task.b, 0);
  for (int step = 0; step < 2 * task.depth; step++) {
    stash_halves(&a, &next_a);
    stash_halves(&b, &next_b);
    __syncthreads();
    if (step + 1 < 2 * task.depth) {
      fetch_halves(&next_a, task.a, step + 1);
      fetch_halves(&next_b, task.b, step + 1);
    }
#pragma unroll
    for (int i = 0; i < DOWN * ACROSS; i++) {
      int row = top + i / ACROSS * PIECE, col = left + i % ACROSS * PIECE;
      multiply_piece(&sum[i], &small[i], &a, row, &b, col);
    }
    __syncthreads();
  }

  bool doubt = false;
#pragma unroll
  for (int i = 0; i < DOWN * ACROSS; i++) {
    for (int j = 0; j < sum[i].num_elements; j++) sum[i].x[j] += small[i].x[j] / LOW_SCALE;
    int row = top + i / ACROSS * PIECE, col = left + i % ACROSS * PIECE;
    store_piece(p, s, task.part, task.tile.y * BAND + row, task.tile.x * BAND + col, &sum[i],
                &doubt);
  }
  if (doubt) put_in_doubt(s, task.tile);
}

static void on_tensor_cores(const Matmul *p, cudaStream_t stream) {
  matmul_split_portable<<<count_tasks(split), 32 * WARPS, 0, stream>>>(*p, split);
}

static void launch(const Matmul *p, cudaStream_t stream) {
  split_matmul(p, stream, on_tensor_cores);
}

RUNG = {.problem = "matmul",
        .idea = "two FP16 halves, on tensor cores",
        .launch = launch,
        .prepare = allocate_split,
        .release = free_split,
        .kind = SUMMIT,
        .math = SPLIT_FP16};
