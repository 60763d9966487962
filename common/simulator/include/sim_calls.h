// The calls by which compiled .cu code enters the simulator's C core. No program names them.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#include "cuda_runtime_api.h"

#ifdef __cplusplus
extern "C" {
#endif

// What the rewriter records at the top of each kernel.
typedef struct {
  const char *name;
  int max_threads;         // from __launch_bounds__
  int max_dynamic_shared;  // from cudaFuncSetAttribute; 0 without
} SimKernel;

// A kernel with its arguments bound: run(closure) executes one thread.
typedef struct {
  void (*run)(const void *closure);
  const void *closure;
  size_t closure_bytes;
} SimCall;

// A barrier or shuffle in the source. The id tells apart two on one line.
typedef struct {
  const char *file;
  int line, id;
} SimPlace;

typedef enum {
  SIM_GLOBAL,
  SIM_MANAGED,
  SIM_PINNED,
  SIM_VARIABLE,
  SIM_CONSTANT,
  SIM_SHARED
} SimSpace;
typedef enum { SIM_SYNCWARP, SIM_SHUFFLE, SIM_BALLOT } SimWarpOp;

void sim_launch(SimCall call, dim3 grid, dim3 block, size_t shared_bytes, cudaStream_t stream);
bool sim_accept_pointer(const void *argument);
SimKernel *sim_identify(SimCall call);
cudaError_t sim_allow_shared(SimKernel *kernel, int bytes);
bool sim_enter_kernel(SimKernel *kernel);  // false: return at once, the call was only to ask
void sim_reach_kernel_end(void);

int sim_declare_variable(const volatile void *start, size_t bytes, const char *name,
                         SimSpace space);
cudaError_t sim_symbol_address(void **address, const void *symbol);
cudaError_t sim_copy_symbol(const void *symbol, void *to, const void *from, size_t bytes,
                            enum cudaMemcpyKind kind, cudaStream_t stream);
void *sim_static_shared(const volatile void *declaration, size_t bytes, const char *name);
void *sim_dynamic_shared(const char *name);

// Returns how many threads of the block voted true, and through *voters how many there were.
int sim_barrier(SimPlace place, bool vote, int *voters);
uint64_t sim_warp_call(SimPlace place, SimWarpOp op, unsigned mask, uint64_t value, int source);
int sim_lane(void);
void sim_observe_atomic(const volatile void *address, size_t bytes,
                        bool compares);  // only under the X-ray
long long sim_nanoseconds(void);

uint16_t sim_to_half(float value);
float sim_from_half(uint16_t bits);

// One lane's share of a 16 x 16 factor: 8 halves, from line lane % 16 and place lane / 16 * 8.
typedef struct {
  const void *halves;
  bool lines_run_along_k;
} SimFactor;

// Which element of a 16 x 16 sum is a lane's i-th, counted row by row.
int sim_sum_place(int i);
void sim_multiply_add(SimPlace place, float d[8], SimFactor a, SimFactor b, const float c[8]);

#ifdef __cplusplus
}
#endif
