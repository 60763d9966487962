// WMMA, for 16 x 16 x 16 pieces with FP16 factors and FP32 sums. tensor_cores.c multiplies them.
#pragma once
#include "cuda_fp16.h"

namespace nvcuda::wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };

template <class Use, int M, int N, int K, class T, class Layout = void>
struct fragment {
  static_assert(M == 16 && N == 16 && K == 16 && sizeof(T) == (__is_same(Use, accumulator) ? 4 : 2),
                "only 16 x 16 x 16 pieces, with FP16 factors and FP32 sums, are modelled");
  static constexpr int num_elements = 8;
  __align__(16) T x[num_elements];
};

typedef fragment<accumulator, 16, 16, 16, float> SimSum;

// As on a GPU, a piece starts on a multiple of 32 bytes, and each of its lines on one of 16.
template <class T>
static T *sim_piece(T *start, unsigned pitch) {
  assert((uintptr_t)start % 32 == 0 && pitch * sizeof(T) % 16 == 0);
  return start;
}

template <class T>
static T &sim_element(T *start, unsigned pitch, layout_t layout, int i) {
  int row = sim_sum_place(i) / 16, col = sim_sum_place(i) % 16;
  return sim_piece(start, pitch)[layout == mem_row_major ? row * pitch + col : col * pitch + row];
}

template <class Fragment>
static void fill_fragment(Fragment &to, float value) {
  for (auto &element : to.x) element = value;
}

template <class Use, class Layout>
static void load_matrix_sync(fragment<Use, 16, 16, 16, __half, Layout> &to, const __half *from,
                             unsigned pitch) {
  int lane = sim_lane();
  typedef __attribute__((vector_size(16))) short Share;
  *(Share *)to.x = *(const Share *)&sim_piece(from, pitch)[lane % 16 * pitch + lane / 16 * 8];
}

static inline void load_matrix_sync(SimSum &to, const float *from, unsigned pitch,
                                    layout_t layout) {
  for (int i = 0; i < to.num_elements; i++) to.x[i] = sim_element(from, pitch, layout, i);
}

static inline void store_matrix_sync(float *to, const SimSum &from, unsigned pitch,
                                     layout_t layout) {
  typedef __attribute__((vector_size(8))) float Pair;
  for (int i = 0; i < from.num_elements; i++) {
    float *place = &sim_element(to, pitch, layout, i);
    if (layout == mem_col_major) {
      *place = from.x[i];
    } else if (i % 2 == 0) {
      *(Pair *)place = *(const Pair *)&from.x[i];
    }
  }
}

template <class LayoutA, class LayoutB>
static void mma_sync(SimSum &d, const fragment<matrix_a, 16, 16, 16, __half, LayoutA> &a,
                     const fragment<matrix_b, 16, 16, 16, __half, LayoutB> &b, const SimSum &c,
                     const char *file = __builtin_FILE(), int line = __builtin_LINE()) {
  sim_multiply_add({file, line}, d.x, {a.x, __is_same(LayoutA, row_major)},
                   {b.x, __is_same(LayoutB, col_major)}, c.x);
}

}  // namespace nvcuda::wmma
