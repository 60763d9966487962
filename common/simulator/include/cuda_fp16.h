// FP16 as a way to store numbers. Arithmetic on it is not modelled, and does not compile.
#pragma once
#include "sim_calls.h"

typedef struct __half {
  uint16_t bits;
  __half() = default;
  __half(float value) : bits(sim_to_half(value)) {}
  explicit operator float() const { return sim_from_half(bits); }
} half;

static inline __half __float2half(float value) { return value; }
static inline __half __float2half_rn(float value) { return value; }
static inline float __half2float(__half value) { return (float)value; }
