#pragma once
#include "../../common/cublas.h"
#include "../matmul.h"

#ifdef HAVE_CUBLAS
// cuBLAS is column-major, so it sees each of our matrices transposed. Asking it for B A gives
// B^T A^T = C^T in its terms, which is C in ours.
static void sgemm(const Matmul *p, cudaStream_t stream) {
  const float one = 1, zero = 0;
  cublas_check(cublasSetStream(handle, stream));
  cublas_check(cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, p->n, p->m, p->k, &one, p->b, p->n,
                           p->a, p->k, &zero, p->c, p->n));
}
#endif
