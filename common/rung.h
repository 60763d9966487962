// What every rung needs. A rung is one way to solve a problem: one file in a lesson's rungs/
// folder, which holds a kernel, a function that launches it, and at the end
//
//   RUNG = {.problem = "add", .idea = "one thread per element", .launch = launch};
#pragma once
#include <cuda_runtime_api.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// A problem's sizes and device pointers. Each problem fills this struct in, in its own header.
typedef struct Args Args;

typedef enum { CORE, OPTIONAL, SUMMIT, VENDOR } Kind;
typedef enum { FP32, SPLIT_FP16, TF32 } Math;

// Name the fields in this order. The first three are enough.
typedef struct {
  const char *problem;  // its name, or a pattern such as "derivative_[yz]"
  const char *idea;     // a few words for the table

  // Queues the work in the stream and returns. This is the part that is timed.
  void (*launch)(const Args *p, cudaStream_t stream);

  // Set-up that is not timed, such as a library's handle. The inputs hold no values yet.
  void (*prepare)(const Args *p);
  void (*release)(void);

  // Returns why the rung cannot run this case, or NULL if it can.
  const char *(*skip)(const Args *p);

  Kind kind;
  Math math;  // which tolerance the result is held to
} Rung;

// RUNG asks the harness for a slot, named after the file, and fills it before main() starts.
Rung *new_rung(const char *file);
#define RUNG [[maybe_unused]] static Rung &this_rung = *new_rung(__FILE__)

// Stops with a message. Inside a rung, only that rung fails and the others still run.
void fail(const char *format, ...) __attribute__((format(printf, 1, 2), noreturn));

// Wrap every CUDA call in this: an unchecked error shows up later, in the wrong place.
#define CUDA_CHECK(call) cuda_check((call), __FILE__, __LINE__)
void cuda_check(cudaError_t error, const char *file, int line);

void take_swept_shape(dim3 *block);  // see block_shape()

// A figure of the GPU in use, such as cudaDevAttrMultiProcessorCount.
int device_attribute(enum cudaDeviceAttr which);

#ifdef __cplusplus
}
#endif

// How many pieces of this size cover n items.
static inline size_t ceil_div(size_t n, size_t piece) { return (n + piece - 1) / piece; }

// A block of x by y threads, unless --sweep is trying another shape.
static inline dim3 block_shape(unsigned x, unsigned y) {
  dim3 block = {x, y, 1};
  take_swept_shape(&block);
  return block;
}
