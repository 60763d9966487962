// The Hopper instructions that CUDA C has no names for, each in PTX, the GPU's assembly language.
#pragma once
#include <stdint.h>

static inline __device__ unsigned shared_address(const void *pointer) {
  return __cvta_generic_to_shared(pointer);
}

// A barrier in shared memory. It goes through phases, from 0. A phase ends when the barrier has
// seen all the arrivals and all the bytes that it expects.
typedef uint64_t Barrier;

static inline __device__ void init_barrier(Barrier *barrier, int arrivals) {
  asm volatile("mbarrier.init.shared.b64 [%0], %1;\n"
               "fence.proxy.async.shared::cta;" ::"r"(shared_address(barrier)),
               "r"(arrivals)
               : "memory");
}

static inline __device__ void arrive(Barrier *barrier) {
  asm volatile("mbarrier.arrive.shared.b64 _, [%0];" ::"r"(shared_address(barrier)) : "memory");
}

static inline __device__ void arrive_and_expect(Barrier *barrier, int bytes) {
  asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], %1;" ::"r"(shared_address(barrier)),
               "r"(bytes)
               : "memory");
}

// The phase must be the current one or the one before. Phase -1 has always ended.
static inline __device__ void wait_for_end_of(unsigned phase, Barrier *barrier) {
  asm volatile("{ .reg .pred ended;\n"
               "again: mbarrier.try_wait.parity.shared.b64 ended, [%0], %1;\n"
               "@!ended bra again; }" ::"r"(shared_address(barrier)),
               "r"(phase % 2)
               : "memory");
}

// Has the copy engine (TMA) bring bytes from global to shared memory, and tell the barrier.
static inline __device__ void start_copy(void *to, const void *from, int bytes, Barrier *barrier) {
  asm volatile(
      "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];" ::
          "r"(shared_address(to)),
      "l"(from), "r"(bytes), "r"(shared_address(barrier))
      : "memory");
}

// A warpgroup is four warps. It can hand its registers over to the others in its block.
#define GIVE_UP_REGISTERS(keep) asm volatile("setmaxnreg.dec.sync.aligned.u32 " #keep ";")
#define TAKE_REGISTERS(total) asm volatile("setmaxnreg.inc.sync.aligned.u32 " #total ";")

// Tells the tensor cores where a matrix lies in shared memory. They read it in blocks of 8 lines by
// one uint4, and count in uint4: the next block along k lies `lines` on, and the next across, 8.
static inline __device__ uint64_t describe(const uint4 *start, uint64_t lines) {
  return shared_address(start) % (1 << 18) / sizeof(uint4) | lines << 16 | 8ull << 32;
}

#define FOUR(d, i) "+f"(d[i]), "+f"(d[i + 1]), "+f"(d[i + 2]), "+f"(d[i + 3])
#define SIXTEEN(d, i) FOUR(d, i), FOUR(d, i + 4), FOUR(d, i + 8), FOUR(d, i + 12)
#define SIXTY_FOUR(d) SIXTEEN(d, 0), SIXTEEN(d, 16), SIXTEEN(d, 32), SIXTEEN(d, 48)

// Products run in the background, between this call and finish_products().
static inline __device__ void begin_products() {
  asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
}

// A warpgroup starts d = a b, or d += a b, where a is 64 x 16 and b is 16 x 128. Each of its
// threads holds 64 elements of d.
static inline __device__ void start_product(float d[64], uint64_t a, uint64_t b, bool add) {
  asm volatile("{ .reg .pred add; setp.ne.b32 add, %66, 0;\n"
               "wgmma.mma_async.sync.aligned.m64n128k16.f32.f16.f16 {"
               " %0,  %1,  %2,  %3,  %4,  %5,  %6,  %7,  %8,  %9, %10, %11, %12, %13, %14, %15,"
               "%16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31,"
               "%32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47,"
               "%48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63"
               "}, %64, %65, add, 1, 1, 0, 0; }"
               : SIXTY_FOUR(d)
               : "l"(a), "l"(b), "r"((int)add));
}

// Naming the results here stops the compiler from reading them any earlier.
static inline __device__ void finish_products(float d[64], float e[64]) {
  asm volatile("wgmma.commit_group.sync.aligned;\n"
               "wgmma.wait_group.sync.aligned 0;"
               : SIXTY_FOUR(d), SIXTY_FOUR(e)::"memory");
}
