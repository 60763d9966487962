// Kernels are compiled with -fsanitize=thread and -fsanitize-coverage=trace-pc, which makes them
// call a function before each memory access and at the start of each basic block. The sanitizers'
// own libraries are not linked; these functions take their place.
#include <string.h>

#include "parts.h"

// Kernels are compiled without optimisation, so each has a frame that holds its return address.
#define ORIGIN                                                                              \
  (&(Origin){__builtin_return_address(0), (*(const char ***)__builtin_frame_address(0))[1], \
             __builtin_dwarf_cfa()})

// Built-in variables and kernel parameters are not memory traffic.
static inline bool is_free_of_charge(const void *address) {
  return is_in(address, &threadIdx, sizeof threadIdx) ||
         is_in(address, &blockIdx, sizeof blockIdx) || is_in(address, &blockDim, sizeof blockDim) ||
         is_in(address, &gridDim, sizeof gridDim) ||
         is_in(address, sim_current.call.closure, sim_current.call.closure_bytes);
}

// Host code in the same file is instrumented too, and is of no interest. Nor are local variables.
#define IS_WATCHED(address) (fiber_is_running() && !fiber_owns(address))
#define IS_CHARGED(address) (IS_WATCHED(address) && !is_free_of_charge(address))

#define HOOK(name, width, op)                                                \
  void __tsan_##name(const void *address) {                                  \
    if (IS_CHARGED(address)) observe_access(ORIGIN, address, (width), (op)); \
  }
#define HOOKS(width)                       \
  HOOK(read##width, width, LOAD)           \
  HOOK(write##width, width, STORE)         \
  HOOK(unaligned_read##width, width, LOAD) \
  HOOK(unaligned_write##width, width, STORE)

HOOKS(1)
HOOKS(2)
HOOKS(4)
HOOKS(8)
HOOKS(16)

void sim_observe_atomic(const volatile void *address, size_t bytes, bool compares) {
  const void *plain = (const void *)address;
  if (IS_CHARGED(plain)) observe_access(ORIGIN, plain, bytes, compares ? COMPARE_AND_SWAP : ATOMIC);
}

// A struct with no alignment of its own, such as a float3, moves a member at a time.
static void observe_pieces(const Origin *origin, const char *address, size_t bytes, Op op) {
  size_t width = 4;
  while (((uintptr_t)address | bytes) % width) width /= 2;
  for (size_t at = 0; at < bytes; at += width) {
    if (!is_free_of_charge(address + at)) observe_access(origin, address + at, width, op);
  }
}

void __tsan_read_range(const void *address, size_t bytes) {
  if (IS_WATCHED(address)) observe_pieces(ORIGIN, address, bytes, LOAD);
}

void __tsan_write_range(const void *address, size_t bytes) {
  if (IS_WATCHED(address)) observe_pieces(ORIGIN, address, bytes, STORE);
}

void *__tsan_memmove(void *to, const void *from, size_t bytes) {
  if (IS_WATCHED(from)) observe_pieces(ORIGIN, from, bytes, LOAD);
  if (IS_WATCHED(to)) observe_pieces(ORIGIN, to, bytes, STORE);
  return memmove(to, from, bytes);
}

void *__tsan_memcpy(void *to, const void *from, size_t bytes)
    __attribute__((alias("__tsan_memmove")));

void *__tsan_memset(void *to, int byte, size_t bytes) {
  if (IS_WATCHED(to)) observe_pieces(ORIGIN, to, bytes, STORE);
  return memset(to, byte, bytes);
}

// Watched code has its calls of malloc and new[] sent here too.
void *__tsan_malloc(size_t bytes) {
  if (fiber_is_running()) sim_exit("allocating memory in a kernel%s is not modelled", xray_where());
  return malloc(bytes);
}

void *_Znam(size_t bytes);  // operator new[]

void *__tsan_new_array(size_t bytes) {
  return fiber_is_running() ? __tsan_malloc(bytes) : _Znam(bytes);
}

void __sanitizer_cov_trace_pc(void) {
  if (fiber_is_running()) trace(__builtin_return_address(0), __builtin_dwarf_cfa(), 0, 0);
}

// Hooks that the X-ray has no use for. The atomics are those that the C++ library inlines into host
// code: guards of static variables, and reference counts.
void __tsan_init(void) {}
void __tsan_func_entry(void) {}
void __tsan_func_exit(void) {}
void __tsan_vptr_read(void) {}
void __tsan_vptr_update(void) {}
char __tsan_atomic8_load(const char *at) { return __atomic_load_n(at, __ATOMIC_SEQ_CST); }
int __tsan_atomic32_load(const int *at) { return __atomic_load_n(at, __ATOMIC_SEQ_CST); }
int64_t __tsan_atomic64_load(const int64_t *at) { return __atomic_load_n(at, __ATOMIC_SEQ_CST); }
int __tsan_atomic32_fetch_add(int *at, int n) {
  return __atomic_fetch_add(at, n, __ATOMIC_SEQ_CST);
}
