// NVIDIA's own matmul, in plain FP32: the speed to compare with.
#include "sgemm.h"

RUNG = {.problem = "matmul",
        .idea = "cuBLAS SGEMM",
#ifdef HAVE_CUBLAS
        .launch = sgemm,
        .prepare = open_cublas,
        .release = close_cublas,
#else
        .skip = no_cublas,
#endif
        .kind = VENDOR};
