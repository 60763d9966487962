// Barriers, shuffles and votes. They are macros so that an error can name the line.
#pragma once
#include "sim_calls.h"

#define SIM_HERE (SimPlace{__FILE__, __LINE__, __COUNTER__})

static inline int sim_barrier_and(SimPlace place, bool vote) {
  int voters, ayes = sim_barrier(place, vote, &voters);
  return ayes == voters;
}

#define __syncthreads() ((void)sim_barrier(SIM_HERE, false, nullptr))
#define __syncthreads_count(vote) sim_barrier(SIM_HERE, (vote), nullptr)
#define __syncthreads_or(vote) (sim_barrier(SIM_HERE, (vote), nullptr) != 0)
#define __syncthreads_and(vote) sim_barrier_and(SIM_HERE, (vote))

enum SimShuffle { SIM_INDEX, SIM_UP, SIM_DOWN, SIM_XOR };

// The warp is cut into groups of `width` lanes. A lane whose source lies past its group keeps its
// own value.
static inline int sim_source_lane(SimShuffle how, int operand, int width) {
  int lane = sim_lane(), first = lane & -width, last = first + width - 1;
  operand &= 31;
  switch (how) {
    case SIM_INDEX: return first + (operand & (width - 1));
    case SIM_UP: return lane - operand >= first ? lane - operand : lane;
    case SIM_DOWN: return lane + operand <= last ? lane + operand : lane;
    default: return (lane ^ operand) <= last ? lane ^ operand : lane;
  }
}

template <class T>
static T sim_shuffle(SimPlace place, SimShuffle how, unsigned mask, T value, int operand,
                     int width = 32) {
  static_assert(sizeof value <= sizeof(uint64_t), "a shuffle moves at most 8 bytes");
  union {
    uint64_t bits;
    T value;
  } slot = {0};
  slot.value = value;
  int source = sim_source_lane(how, operand, width);
  slot.bits = sim_warp_call(place, SIM_SHUFFLE, mask, slot.bits, source);
  return slot.value;
}

#define __shfl_sync(...) sim_shuffle(SIM_HERE, SIM_INDEX, __VA_ARGS__)
#define __shfl_up_sync(...) sim_shuffle(SIM_HERE, SIM_UP, __VA_ARGS__)
#define __shfl_down_sync(...) sim_shuffle(SIM_HERE, SIM_DOWN, __VA_ARGS__)
#define __shfl_xor_sync(...) sim_shuffle(SIM_HERE, SIM_XOR, __VA_ARGS__)

#define __ballot_sync(mask, vote) ((unsigned)sim_warp_call(SIM_HERE, SIM_BALLOT, mask, !!(vote), 0))
#define __any_sync(mask, vote) (__ballot_sync(mask, vote) != 0)
#define __all_sync(mask, vote) (__ballot_sync(mask, !(vote)) == 0)

static inline unsigned sim_mask(unsigned mask = ~0u) { return mask; }
#define __syncwarp(...) ((void)sim_warp_call(SIM_HERE, SIM_SYNCWARP, sim_mask(__VA_ARGS__), 0, 0))

#define __ldg(pointer) (*(pointer))
#define __stcs(pointer, value) ((void)(*(pointer) = (value)))

static inline long long clock64() { return sim_nanoseconds(); }
