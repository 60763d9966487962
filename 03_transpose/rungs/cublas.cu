// NVIDIA's own transpose: the speed to compare with. SGEAM computes alpha op(A) + beta op(B).
#include "../../common/cublas.h"
#include "../transpose.h"

#ifdef HAVE_CUBLAS
// cuBLAS is column-major: to it, our input is cols x rows and our output is rows x cols.
static void launch(const Transpose *p, cudaStream_t stream) {
  const float one = 1, zero = 0;
  cublas_check(cublasSetStream(handle, stream));
  cublas_check(cublasSgeam(handle, CUBLAS_OP_T, CUBLAS_OP_N, p->rows, p->cols, &one, p->in, p->cols,
                           &zero, p->out, p->rows, p->out, p->rows));
}
#endif

RUNG = {.problem = "transpose",
        .idea = "cuBLAS SGEAM",
#ifdef HAVE_CUBLAS
        .launch = launch,
        .prepare = open_cublas,
        .release = close_cublas,
#else
        .skip = no_cublas,
#endif
        .kind = VENDOR};
