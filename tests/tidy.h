// Lets clang parse a .cu file as it is written, by supplying what the simulator's rewriter removes.
#pragma once
// <new> has separate host and device versions, so it must come before everything is made both.
#define __device__ __attribute__((device))
#include <stdlib.h>

#include <new>
extern "C" __device__ void *malloc(size_t bytes) noexcept;
#undef __device__

#pragma clang force_cuda_host_device begin
#include <cuda_runtime.h>

#define __global__ __attribute__((global))
#define __device__
#define __constant__
#define __managed__
#define __shared__ __attribute__((shared))
#define __launch_bounds__(...)

// clang turns <<<>>> into a call of one of these, by the version of CUDA that it finds.
int cudaConfigureCall(dim3, dim3, size_t = 0, cudaStream_t = 0);
int __cudaPushCallConfiguration(dim3, dim3, size_t = 0, cudaStream_t = 0);
