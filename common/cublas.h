// A cuBLAS handle, for the vendor rungs. Make defines HAVE_CUBLAS where the toolkit has the
// library.
#pragma once
#include "rung.h"

#ifdef HAVE_CUBLAS
#include <cublas_v2.h>

static cublasHandle_t handle;

static void cublas_check(cublasStatus_t status) {
  if (status != CUBLAS_STATUS_SUCCESS) fail("cuBLAS: %s", cublasGetStatusString(status));
}

static void open_cublas(const Args *) { cublas_check(cublasCreate(&handle)); }
static void close_cublas(void) { cublas_check(cublasDestroy(handle)); }
#else
static const char *no_cublas(const Args *) { return "needs a GPU and a toolkit that has cuBLAS"; }
#endif
