// cuBLAS again, allowed to round each factor to TF32, which has 11 bits where FP32 has 24, and to
// use the tensor cores. Before compute capability 8.0 there is no TF32, and this is plain SGEMM.
// Look for: a much higher speed, and a much larger error.
#include "sgemm.h"

#ifdef HAVE_CUBLAS
static void prepare(const Matmul *p) {
  open_cublas(p);
  cublas_check(cublasSetMathMode(handle, CUBLAS_TF32_TENSOR_OP_MATH));
}
#endif

RUNG = {.problem = "matmul",
        .idea = "cuBLAS with factors rounded to TF32",
#ifdef HAVE_CUBLAS
        .launch = sgemm,
        .prepare = prepare,
        .release = close_cublas,
#else
        .skip = no_cublas,
#endif
        .kind = VENDOR,
        .math = TF32};
