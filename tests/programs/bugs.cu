// Planted bugs, and correct kernels that look like them. The argument names the kernel to run. A
// comment that ends a line marks it as one that the report on that kernel must name.
#include <assert.h>
#include <stdio.h>
#include <string.h>

#define T threadIdx.x

__device__ float device_array[64];

__global__ void global_overrun(float *a) {
  a[961 + T] = 1;  // global_overrun
}
__global__ void global_underrun(float *a) {
  a[T] = a[(int)T - 64];  // global_underrun
}
__global__ void variable_overrun(float *) {
  device_array[T + 1] = 1;  // variable_overrun
}
__global__ void shared_overrun(float *) {
  __shared__ float s[64];
  s[T + 1] = 1;  // shared_overrun
}
__global__ void dynamic_overrun(float *) {
  extern __shared__ float s[];
  s[T] = 1;  // dynamic_overrun
}
__global__ void misaligned_store(float *a) {
  ((float4 *)(a + 1))[T] = make_float4(1, 2, 3, 4);  // misaligned_store
}
__global__ void misaligned_load(float *a) {
  float4 v = ((float4 *)(a + 2))[T];  // misaligned_load
  a[512 + T] = v.x + v.y + v.z + v.w;
}
__global__ void host_pointer(float *a) {
  a[T] = 1;  // host_pointer
}
__global__ void freed_pointer(float *a) {
  a[T] = 1;  // freed_pointer
}
__global__ void copy_past_built_in(float *a) {
  if (T == 0) memcpy(a, &threadIdx, sizeof(float) * blockDim.x);  // copy_past_built_in
}
__global__ void unwritten(float *a) {
  __shared__ float s[65];
  s[T] = 1;
  __syncthreads();
  a[T] = s[T + 1];  // unwritten
}
__global__ void missing_barrier(float *a) {
  __shared__ float s[64];
  s[T] = 1;          // missing_barrier
  a[T] = s[63 - T];  // missing_barrier
}
__global__ void shuffle_is_no_barrier(float *a) {
  __shared__ float s[64];
  s[T] = 1;  // shuffle_is_no_barrier
  float v = __shfl_xor_sync(~0u, 1.0f, 1);
  a[T] = v + s[T ^ 1];  // shuffle_is_no_barrier
}
__global__ void syncwarp_is_too_little(float *a) {
  __shared__ float s[64];
  s[T] = 1;  // syncwarp_is_too_little
  __syncwarp();
  a[T] = s[T % 32];  // syncwarp_is_too_little
}
__global__ void lost_update(float *a) {
  a[0] += 1;  // lost_update
}
__global__ void counter_not_ready(float *) {
  __shared__ int count;
  if (T == 0) count = 0;  // counter_not_ready
  atomicAdd(&count, 1);   // counter_not_ready
}
__global__ void byte_race(float *a) {
  char *bytes = (char *)a;
  bytes[T] = 1;                       // byte_race
  if (T == 63) a[99] = bytes[T - 3];  // byte_race
}
__global__ void between_blocks(float *a) {
  float next = a[blockIdx.x + 1];  // between_blocks
  __syncthreads();
  if (T == 0) a[blockIdx.x] = next;  // between_blocks
}
__global__ void two_barriers(float *a) {
  if (T < 32) {
    __syncthreads();  // two_barriers
    a[T] = 1;
  } else {
    __syncthreads();  // two_barriers
  }
}
__global__ void skipped_barrier(float *a) {
  if (T < 16) __syncthreads();  // skipped_barrier
  a[T] = 1;
}
__global__ void lanes_never_arrive(float *a) {
  if (T < 16) a[T] = __shfl_down_sync(~0u, 1.0f, 1);  // lanes_never_arrive
}
__global__ void shuffle_after_return(float *a) {
  if (T >= 50) return;
  a[T] = __shfl_down_sync(~0u, 1.0f, 1);  // shuffle_after_return
}
__global__ void false_assertion(float *a) {
  assert(a[0] + T < 40);  // false_assertion
}
__global__ void division_by_zero(float *a) {
  a[T] = 7 / (int)a[99];  // NOLINT(bugprone-integer-division) // division_by_zero
}
__global__ void allocates(float *a) {
  *(void **)a = malloc(4);  // allocates
}
__global__ void wild_pointer(float *a) {
  a[T + (1L << 44)] = 1;  // wild_pointer
}

__global__ void fine_syncwarp(float *a) {
  __shared__ float s[64];
  s[T] = 1;
  __syncwarp();
  a[T] = s[T ^ 1];
}
__global__ void fine_bytes(float *a) { ((char *)a)[T] = 1; }
__global__ void fine_atomics(float *a) {
  __shared__ int count;
  if (T == 0) count = 0;
  __syncthreads();
  atomicAdd(&count, 1);
  __syncthreads();
  if (T == 0) atomicAdd(a, (float)count);
}
__global__ void fine_structs(float *a) {
  __shared__ float3 s[64];
  const float constants[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
  s[T] = make_float3(constants[T % 16], 2, 3);
  __syncthreads();
  a[T] = s[63 - T].y;
}

__global__ void waits_for_a_flag(float *a) {
  volatile float *flag = a;
  if (T == 63) *flag = 1;
  while (T == 0 && *flag == 0) continue;  // waits_for_a_flag
}

static float host_array[64];

#define RUN(kernel, blocks, pointer) \
  if (strcmp(name, #kernel) == 0) kernel<<<blocks, 64, 128>>>(pointer)

static void run(const char *name, float *a, float *freed) {
  RUN(global_overrun, 1, a);
  RUN(global_underrun, 1, a);
  RUN(variable_overrun, 1, a);
  RUN(shared_overrun, 9, a);
  RUN(dynamic_overrun, 1, a);
  RUN(misaligned_store, 1, a);
  RUN(misaligned_load, 1, a);
  RUN(host_pointer, 1, host_array);
  RUN(freed_pointer, 1, freed);
  RUN(copy_past_built_in, 1, a);
  RUN(unwritten, 1, a);
  RUN(missing_barrier, 1, a);
  RUN(shuffle_is_no_barrier, 1, a);
  RUN(syncwarp_is_too_little, 1, a);
  RUN(lost_update, 1, a);
  RUN(counter_not_ready, 1, a);
  RUN(byte_race, 1, a);
  RUN(between_blocks, 2, a);
  RUN(two_barriers, 1, a);
  RUN(skipped_barrier, 1, a);
  RUN(lanes_never_arrive, 1, a);
  RUN(wild_pointer, 1, a);
  RUN(shuffle_after_return, 1, a);
  RUN(false_assertion, 1, a);
  RUN(division_by_zero, 1, a);
  RUN(allocates, 1, a);
  if (strcmp(name, "variable_as_argument") == 0) fine_bytes<<<1, 1>>>(device_array);
  RUN(fine_syncwarp, 1, a);
  RUN(fine_bytes, 1, a);
  RUN(fine_atomics, 3, a);
  RUN(fine_structs, 1, a);
  RUN(waits_for_a_flag, 1, a);
  if (strcmp(name, "bad_launch") == 0) fine_bytes<<<1, 2000>>>(a);  // bad_launch
  if (strcmp(name, "host_reads_device") == 0) printf("%f\n", a[0]);
}

int main(int argc, char **argv) {
  float *a, *freed;
  if (argc != 2) return 2;
  cudaMalloc(&freed, 4096);
  cudaFree(freed);
  cudaMalloc(&a, 4096);
  cudaMemset(a, 0, 4096);
  for (int repeat = 0; repeat < 3; repeat++) run(argv[1], a, freed);
  printf("finished with %s\n", cudaGetErrorName(cudaDeviceSynchronize()));
  return 0;
}
