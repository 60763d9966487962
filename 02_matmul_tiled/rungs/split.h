// Turns A and B into pairs of FP16 numbers, for the tensor cores.
//
// A line is a row of A or a column of B. Each line is scaled by a power of two, which is exact, so
// that its largest element is just inside FP16's range. Then each element becomes
//
//   x = high + low / 2^11
//
// where `high` is x rounded to FP16's 11 bits, and `low` holds the next 11.
#pragma once
#include <cuda_fp16.h>

#include "../matmul.h"
#include "../matrix.h"

// Lines are taken in bands, A's first and then B's. A band is cut along k into slabs.
enum { BAND = 128, SLAB = 64, GROUP = 8, GROUPS = SLAB / GROUP };
enum { LOW_SCALE = 1 << 11, SPLIT_THREADS = 2 * BAND };

// Each uint4 is a group: 8 halves that follow one another along a line. This is an order that
// Hopper's tensor cores read directly. Past the edge of a matrix, a slab holds zeros.
typedef struct {
  uint4 high[GROUPS][BAND], low[GROUPS][BAND];
} Slab;

typedef struct {
  __align__(
      8) unsigned largest;  // the bits of the largest |x|: positive floats sort as their bits do
  unsigned too_small;  // how many elements fall below FP16's range once scaled, and so lose bits
} Line;

typedef struct {
  int a_bands, b_bands, depth;  // the depth is in slabs
  Slab *slabs;                  // [a_bands + b_bands][depth]
  Line *lines;                  // [a_bands + b_bands][BAND]
  int *in_doubt;                // [a_bands][b_bands], one for each tile of C
  int parts;                    // how many tasks share each tile
  float *part_sums;             // [parts][m][n], if there are several
} Split;

// A float's exponent, plus 127, lies above its 23 bits of fraction.
static inline __device__ float power_of_two(int exponent) {
  return __int_as_float((exponent + 127) << 23);
}

// Scaling by 2 to this power brings a line's largest element into [2^14, 2^15), if a float can.
static inline __device__ int exponent_of(Line line) {
  return min(14 - ((int)(line.largest >> 23) - 127), 126);
}

// Brings one slab's floats into shared memory, a line to each row. For B, that is a transpose.
static inline __device__ void stage(float staged[BAND][SLAB + 1], Matmul p, Split s, int slab) {
  int band = slab / s.depth, start = slab % s.depth * SLAB;
  if (band < s.a_bands) {
#pragma unroll
    for (int pass = 0; pass < BAND; pass += SPLIT_THREADS / SLAB) {
      int line = pass + threadIdx.x / SLAB, i = threadIdx.x % SLAB;
      staged[line][i] = element_or_zero(p.a, p.m, p.k, band * BAND + line, start + i);
    }
  } else {
#pragma unroll
    for (int pass = 0; pass < SLAB; pass += SPLIT_THREADS / BAND) {
      int line = threadIdx.x % BAND, i = pass + threadIdx.x / BAND;
      staged[line][i] = element_or_zero(p.b, p.k, p.n, start + i, (band - s.a_bands) * BAND + line);
    }
  }
  __syncthreads();
}

// In both kernels a block takes one slab, and two threads share each line.
static __global__ void __launch_bounds__(SPLIT_THREADS, 4) measure_lines(Matmul p, Split s) {
  __shared__ float staged[BAND][SLAB + 1];
  int slab = blockIdx.x, line = threadIdx.x % BAND, first = threadIdx.x / BAND * (SLAB / 2);
  stage(staged, p, s, slab);
  float largest = 0;
  for (int i = 0; i < SLAB / 2; i++) largest = fmaxf(largest, fabsf(staged[line][first + i]));
  atomicMax(&s.lines[slab / s.depth * BAND + line].largest, __float_as_uint(largest));
}

static __global__ void __launch_bounds__(SPLIT_THREADS, 4) split_lines(Matmul p, Split s) {
  __shared__ float staged[BAND][SLAB + 1];
  int slab = gridDim.x - 1 - blockIdx.x;  // backwards: what was measured last is still in L2
  int line = threadIdx.x % BAND, first = threadIdx.x / BAND * (GROUPS / 2);
  stage(staged, p, s, slab);
  Line *mine = &s.lines[slab / s.depth * BAND + line];
  float scale = power_of_two(exponent_of(Line{mine->largest}));

  unsigned too_small = 0;
#pragma unroll
  for (int g = 0; g < GROUPS / 2; g++) {
    __align__(16) __half high[GROUP], low[GROUP];
    for (int i = 0; i < GROUP; i++) {
      float x = staged[line][(first + g) * GROUP + i], scaled = x * scale;
      high[i] = __float2half(scaled);
      low[i] = __float2half((scaled - __half2float(high[i])) * LOW_SCALE);
      too_small += x != 0 && fabsf(scaled) < 0x1p-14f;
    }
    s.slabs[slab].high[first + g][line] = *(uint4 *)high;
    s.slabs[slab].low[first + g][line] = *(uint4 *)low;
  }
  if (too_small) atomicAdd(&mine->too_small, too_small);
}
