// The portable rung's threads spend their time carrying halves: to shared memory, and from there
// to registers. On Hopper (H100, H200) they need carry nothing. A copy engine fills shared memory,
// and the tensor cores read it themselves. One thread, the producer, keeps a queue of slabs full;
// two warpgroups, the consumers, each multiply half of a tile. hopper.h has the instructions.
// Look for: several times the speed of SGEMM, with the portable rung's error.
//
// Make builds for Hopper only a file that has "hopper" in its name, so keep that in a copy.
#include "../matmul.h"

#ifdef HAVE_HOPPER
#include "hopper.h"
#include "split_matmul.h"

enum { STAGES = 3, WARPGROUP = 128, CONSUMERS = 2, BLOCK = (CONSUMERS + 1) * WARPGROUP };

typedef struct {
  Slab a[STAGES], b[STAGES];
  Barrier full[STAGES], empty[STAGES];
} Queue;

// A block stays on its SM and takes task after task, so the producer can start on the next while
// the consumers are still storing the last.
static inline __device__ void produce(Queue *queue, Split s) {
  unsigned turn = 0;
  for (int number = blockIdx.x; number < count_tasks(s); number += gridDim.x) {
    Task task = task_at(s, number);
    for (int i = 0; i < task.depth; i++, turn++) {
      unsigned stage = turn % STAGES, lap = turn / STAGES;
      wait_for_end_of(lap - 1, &queue->empty[stage]);
      arrive_and_expect(&queue->full[stage], 2 * sizeof(Slab));
      start_copy(&queue->a[stage], &task.a[i], sizeof(Slab), &queue->full[stage]);
      start_copy(&queue->b[stage], &task.b[i], sizeof(Slab), &queue->full[stage]);
    }
  }
}

// As in the portable rung, `large` starts afresh with each slab.
static inline __device__ void multiply_slabs(float large[64], float small[64], const Slab *a,
                                             const Slab *b) {
  int top = threadIdx.x / WARPGROUP * (BAND / CONSUMERS);
  begin_products();
#pragma unroll
  for (int g = 0; g < GROUPS; g += 2) {
    uint64_t a_high = describe(&a->high[g][top], BAND), b_high = describe(b->high[g], BAND);
    uint64_t a_low = describe(&a->low[g][top], BAND), b_low = describe(b->low[g], BAND);
    start_product(small, a_low, b_high, true);
    start_product(large, a_high, b_high, g > 0);
    start_product(small, a_high, b_low, true);
  }
  finish_products(large, small);
}

// A warp holds 16 rows of the tile. In each 8 x 8 block of them, a lane holds two neighbours.
static inline __device__ int2 place_of(int2 tile, int j) {
  int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  return make_int2(tile.x * BAND + j / 4 * 8 + lane % 4 * 2 + j % 2,
                   tile.y * BAND + warp * 16 + j / 2 % 2 * 8 + lane / 4);
}

static inline __device__ void store_sums(Matmul p, Split s, Task task, float sum[64]) {
  if (s.parts == 1) {
    bool doubt = false;
#pragma unroll
    for (int j = 0; j < 64; j++) {
      int2 at = place_of(task.tile, j);
      sum[j] = unscale(s, at.y, at.x, sum[j], &doubt);
    }
    if (doubt) put_in_doubt(s, task.tile);
  }
#pragma unroll
  for (int j = 0; j < 64; j += 2) {
    int2 at = place_of(task.tile, j);
    store_pair(p, s, task.part, at.y, at.x, make_float2(sum[j], sum[j + 1]));
  }
}

static inline __device__ void consume(Queue *queue, Matmul p, Split s) {
  unsigned turn = 0;
  for (int number = blockIdx.x; number < count_tasks(s); number += gridDim.x) {
    Task task = task_at(s, number);
    float sum[64] = {}, large[64] = {}, small[64] = {};
    for (int i = 0; i < task.depth; i++, turn++) {
      unsigned stage = turn % STAGES, lap = turn / STAGES;
      wait_for_end_of(lap, &queue->full[stage]);
      multiply_slabs(large, small, &queue->a[stage], &queue->b[stage]);
      if (threadIdx.x % 32 == 0) arrive(&queue->empty[stage]);
      // While one consumer adds, the other keeps the tensor cores busy.
      for (int j = 0; j < 64; j++) sum[j] += large[j];
    }
    for (int j = 0; j < 64; j++) sum[j] += small[j] / LOW_SCALE;
    store_sums(p, s, task, sum);
  }
}

static __global__ void __launch_bounds__(BLOCK, 1) matmul_split_hopper(Matmul p, Split s) {
  extern __shared__ __align__(128) Queue queue[];
  if (threadIdx.x < STAGES) {
    init_barrier(&queue->full[threadIdx.x], 1);
    init_barrier(&queue->empty[threadIdx.x], CONSUMERS * WARPGROUP / 32);
  }
  __syncthreads();
  if (threadIdx.x < CONSUMERS * WARPGROUP) {
    TAKE_REGISTERS(240);
    consume(queue, p, s);
  } else {
    GIVE_UP_REGISTERS(24);
    if (threadIdx.x % WARPGROUP == 0) produce(queue, s);
  }
}

static void on_tensor_cores(const Matmul *p, cudaStream_t stream) {
  int blocks = min(count_tasks(split), device_attribute(cudaDevAttrMultiProcessorCount));
  matmul_split_hopper<<<blocks, BLOCK, sizeof(Queue), stream>>>(*p, split);
}

static void launch(const Matmul *p, cudaStream_t stream) {
  split_matmul(p, stream, on_tensor_cores);
}

static void prepare(const Matmul *p) {
  allocate_split(p);
  CUDA_CHECK(cudaFuncSetAttribute(matmul_split_hopper, cudaFuncAttributeMaxDynamicSharedMemorySize,
                                  sizeof(Queue)));
}
#endif

static const char *skip(const Matmul *) {
#ifdef HAVE_HOPPER
  if (device_attribute(cudaDevAttrComputeCapabilityMajor) == 9) return NULL;
#endif
  return "needs a Hopper GPU, sm_90 in ARCH, and 'hopper' in its file's name";
}

RUNG = {.problem = "matmul",
        .idea = "the same, fed by Hopper's copy engine",
#ifdef HAVE_HOPPER
        .launch = launch,
        .prepare = prepare,
        .release = free_split,
#endif
        .skip = skip,
        .kind = SUMMIT,
        .math = SPLIT_FP16};
