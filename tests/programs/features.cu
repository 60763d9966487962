// CUDA as the simulator must model it. The same program runs on a GPU, which keeps the expected
// values honest. It prints each expectation that fails, and exits 1 if any does.
#include <stdio.h>

#include <vector>

#include "features.cuh"

static int failures, checks;

#define EXPECT(condition) expect((condition), #condition, __LINE__)
static void expect(bool holds, const char *text, int line) {
  checks++;
  if (holds) return;
  failures++;
  printf("line %d: %s (last error: %s)\n", line, text, cudaGetErrorName(cudaPeekAtLastError()));
}

enum { COUNT = 1024 };
static int *out;

static std::vector<int> fetch(void) {
  std::vector<int> values(COUNT);
  EXPECT(cudaMemcpy(values.data(), out, COUNT * sizeof(int), cudaMemcpyDeviceToHost) ==
         cudaSuccess);
  cudaMemset(out, 0, COUNT * sizeof(int));
  return values;
}

__global__ void indices(int *out) {
  int thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  int block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  out[block * 24 + thread] = blockIdx.z * 1000 + blockIdx.y * 100 + threadIdx.z * 10 + threadIdx.y;
}

__global__ void shuffles(int *out) {
  int lane = threadIdx.x % warpSize, *mine = &out[8 * threadIdx.x];
  mine[0] = __shfl_sync(~0u, lane, 37);
  mine[1] = __shfl_up_sync(~0u, lane, 3);
  mine[2] = __shfl_down_sync(~0u, lane, 3, 8);
  mine[3] = __shfl_xor_sync(~0u, lane, 8, 8);
  mine[4] = (int)__shfl_sync(~0u, lane + 0.5, 1, 16);
  mine[5] = (int)__ballot_sync(~0u, lane % 8 == 1);
  mine[6] = __any_sync(~0u, lane == 5) + 2 * __all_sync(~0u, lane < 31);
  mine[7] = lane < 16 ? __shfl_sync(0xffff, lane, 2) : __shfl_sync(0xffff0000, lane, 20);
}

__global__ void counting_barriers(int *out) {
  int count = __syncthreads_count(threadIdx.x % 3 == 0);
  out[threadIdx.x] =
      100 * count + 10 * __syncthreads_and(threadIdx.x < 70) + __syncthreads_or(false);
}

__global__ void returns_early(int *out) {
  __shared__ int values[40];
  if (threadIdx.x >= 40) return;
  values[threadIdx.x] = threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = values[39 - threadIdx.x];
}

__device__ float total = 0.5f;
__constant__ int table[3], preset[] = {7, 8};

__global__ void atomics(int *out) {
  int id = blockIdx.x * blockDim.x + threadIdx.x;
  atomicAdd(&out[0], 2);
  atomicMax(&out[1], id);
  atomicCAS(&out[2], 0, 9);
  atomicInc((unsigned *)&out[3], 99);
  atomicAdd(&total, 1);
}

__global__ void constants(int *out) { out[threadIdx.x] = table[threadIdx.x] + preset[1]; }

extern __shared__ int everyones[];

__global__ void dynamic_shared(int *out, int last) {
  __shared__ __align__(16) float4 quads[2], spare;
  if (threadIdx.x == 0) everyones[last] = 5, quads[1] = spare = make_float4(1, 2, 3, 4);
  __syncthreads();
  out[threadIdx.x] = everyones[last] + (int)(quads[1].z + spare.w);
}

__global__ void __launch_bounds__(2 * 32) bounded(int *out) { out[0] = 1; }
__global__ void add_to_first(int *out, int amount, const int *optional = NULL) {
  out[0] += amount + (optional ? *optional : 0);
}

struct Owner {  // converts to a pointer, and must not be copied on the way
  int *data;
  explicit Owner(int *data) : data(data) {}
  Owner(const Owner &) = delete;
  operator int *() const { return data; }
};

// NOLINTNEXTLINE(performance-unnecessary-value-param): kernels take their arguments by value
__global__ void converts(int *out, int2 pair, const int *none) {
  out[0] = pair.y + (none == nullptr);
}
__global__ void by_reference(int2 &pair) { pair.x = 7; }

__global__ void maximum_by_swapping(int *out) {
  int old = *out, assumed;
  do {
    assumed = old;
    old = atomicCAS(out, assumed, max(assumed, (int)threadIdx.x));
  } while (old != assumed);
}

__global__ void intrinsics(int *out, int one) {
  out[0] = __mul24(-3 * one, 0x1000002) + __float2int_rn(2.5f * one) + __float2int_rd(-0.5f * one);
  out[1] = (int)(__brev(6 * one) >> 24) + __popcll(-1LL * one) + __clz(one) + __ffs(8 * one);
  out[2] = __umulhi(1u << 31, 6 * one) + (int)rintf(10 * rsqrtf(4.0f * one)) + (int)cospif(one);
}

static void check_threads(void) {
  indices<<<dim3(2, 3, 2), dim3(4, 3, 2)>>>(out);
  EXPECT(fetch()[11 * 24 + 23] == 1212);

  shuffles<<<1, 64>>>(out);
  std::vector<int> v = fetch();
  EXPECT((std::vector<int>(&v[8], &v[16]) == std::vector<int>{5, 1, 4, 1, 1, 0x02020202, 1, 2}));
  EXPECT((std::vector<int>(&v[496], &v[504]) ==
          std::vector<int>{5, 27, 30, 22, 17, 0x02020202, 1, 20}));

  maximum_by_swapping<<<1, 70>>>(out);
  EXPECT(fetch()[0] == 69);
  intrinsics<<<1, 1>>>(out, 1);
  v = fetch();
  EXPECT(v[0] == -5 && v[1] == 195 && v[2] == 7);

  counting_barriers<<<1, 70>>>(out);
  EXPECT(fetch()[69] == 2410);
  returns_early<<<1, 96>>>(out);
  EXPECT(fetch()[1] == 38);
}

static void check_memory(void) {
  atomics<<<3, 50>>>(out);
  std::vector<int> v = fetch();
  float sum = 0;
  cudaMemcpyFromSymbol(&sum, total, sizeof sum);
  EXPECT(v[0] == 300 && v[1] == 149 && v[2] == 9 && v[3] == 50 && sum == 150.5f);

  int values[] = {1, 2, 3};
  EXPECT(cudaMemcpyToSymbol(table, values, sizeof values) == cudaSuccess);
  constants<<<1, 3>>>(out);
  EXPECT(fetch()[2] == 11);
  dynamic_shared<<<1, 2, 40>>>(out, 9);
  EXPECT(fetch()[1] == 12);

  int *managed, *pitched, back[2][3] = {}, rows[2][3] = {{1, 2, 3}, {4, 5, 6}};
  size_t pitch;
  cudaMallocManaged(&managed, sizeof(int));
  *managed = 40;
  add_to_first<<<1, 1>>>(managed, 2);
  EXPECT(cudaDeviceSynchronize() == cudaSuccess && *managed == 42);
  cudaMallocPitch(&pitched, &pitch, 12, 2);
  cudaMemcpy2D(pitched, pitch, rows, 12, 12, 2, cudaMemcpyHostToDevice);
  cudaMemcpy2D(back, 12, pitched, pitch, 12, 2, cudaMemcpyDeviceToHost);
  EXPECT(back[1][2] == 6 && cudaFree(pitched) == cudaSuccess && cudaFree(managed) == cudaSuccess);
}

// A __shared__ variable's constructor, which must be empty, never runs.
struct Constructed {
  int value;
  __device__ Constructed() {}
};

__global__ void shares_a_class(int *out) {
  alignas(16) __shared__ Constructed slots[32];
  slots[threadIdx.x].value = threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = slots[31 - threadIdx.x].value;
}

static void check_host_memory_and_classes(void) {
  static int host[4096] = {40};
  int *device;
  EXPECT(cudaHostRegister(host, sizeof host, cudaHostRegisterMapped) == cudaSuccess);

  cudaHostGetDevicePointer((void **)&device, host, 0);
  add_to_first<<<1, 1>>>(device, 2);
  EXPECT(cudaDeviceSynchronize() == cudaSuccess && cudaHostUnregister(host) == cudaSuccess);
  EXPECT(host[0] == 42);
  shares_a_class<<<1, 32>>>(out);
  EXPECT(fetch()[0] == 31);
}

static void check_launch_syntax(void) {
  int calls = 0;
  void (*pointers[])(int *, int, const int *) = {add_to_first};
  add_to_first<<<1, 1>>>(out, ++calls, NULL);
  pointers[0]<<<1, 1>>>(out, 10, out + 1);
  EXPECT(fetch()[0] == 11 && calls == 1);
  Owner owner(out);
  converts<<<1, 1>>>(owner, {1, 2}, 0);
  EXPECT(fetch()[0] == 3);
  int2 *pair;
  cudaMallocManaged(&pair, sizeof *pair);
  by_reference<<<1, 1>>>(*pair);
  EXPECT(cudaDeviceSynchronize() == cudaSuccess && pair->x == 7);
  in_header::reverse<<<1, (256 >> 2)>>>(out);
  EXPECT(fetch()[0] == 63);
  LAUNCH_ONE_WARP(in_header::reverse<int>, out);
  EXPECT(fetch()[0] == 31 && strlen("k<<<1, 1>>>(); __shared__") == 25);
}

static void check_streams_and_graphs(void) {
  cudaStream_t stream;
  cudaEvent_t start, stop;
  cudaGraph_t graph;
  cudaGraphExec_t exec;
  cudaStreamCreate(&stream);
  cudaEventCreate(&start);
  cudaEventCreate(&stop);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  for (int i = 1; i <= 3; i++) add_to_first<<<1, 1, 0, stream>>>(out, i);
  cudaMemcpyAsync(out + 1, out, sizeof(int), cudaMemcpyDeviceToDevice, stream);
  cudaStreamEndCapture(stream, &graph);
  EXPECT(fetch()[0] == 0);
  EXPECT(cudaGraphInstantiate(&exec, graph, 0) == cudaSuccess &&
         cudaGraphDestroy(graph) == cudaSuccess);
  cudaEventRecord(start, stream);
  cudaGraphLaunch(exec, stream);
  cudaGraphLaunch(exec, stream);
  cudaEventRecord(stop, stream);
  float ms = -1;
  cudaEventSynchronize(stop);
  EXPECT(cudaEventElapsedTime(&ms, start, stop) == cudaSuccess && ms > 0 && fetch()[1] == 12);
  cudaGraphExecDestroy(exec);
  cudaEventDestroy(start);
  cudaEventDestroy(stop);
  cudaStreamDestroy(stream);
}

// CUDA 13 calls a bad launch an invalid argument. Older toolkits have other names for some.
static bool was_refused(void) {
  int version;
  cudaRuntimeGetVersion(&version);
  cudaError_t error = cudaGetLastError();
  if (error != cudaErrorInvalidValue) printf("refused with %s\n", cudaGetErrorName(error));
  return (version >= 13000 ? error == cudaErrorInvalidValue : error != cudaSuccess) &&
         cudaGetLastError() == cudaSuccess && fetch()[0] == 0;
}

static void check_limits(void) {
  const dim3 bad_blocks[] = {0, 1025, dim3(33, 32), dim3(1, 1, 65)};
  const dim3 bad_grids[] = {0, 1u << 31, dim3(1, 65536), dim3(1, 1, 65536)};
  for (int i = 0; i < 4; i++) {
    add_to_first<<<1, bad_blocks[i]>>>(out, 1);
    EXPECT(was_refused());
    add_to_first<<<bad_grids[i], 1>>>(out, 1);
    EXPECT(was_refused());
  }
  bounded<<<1, 65>>>(out);
  EXPECT(was_refused());
  dynamic_shared<<<1, 1, 48 << 10>>>(out, 0);  // with its static arrays, this is too much
  EXPECT(was_refused());
  cudaFuncSetAttribute(dynamic_shared, cudaFuncAttributeMaxDynamicSharedMemorySize, 60000);
  dynamic_shared<<<1, 1, 60000>>>(out, 14999);
  EXPECT(fetch()[0] == 12);

  int host[COUNT + 1] = {};
  void *huge;
  EXPECT(cudaMemcpy(out, host, sizeof host, cudaMemcpyHostToDevice) == cudaErrorInvalidValue);
  EXPECT(cudaMemcpy(host, host + 1, 4, cudaMemcpyHostToDevice) == cudaErrorInvalidValue);
  EXPECT(cudaMemcpyToSymbol(table, host, 16) == cudaErrorInvalidValue);
  EXPECT(cudaMemcpy(host, &total, 4, cudaMemcpyDeviceToHost) == cudaErrorInvalidValue);
  EXPECT(cudaMemcpyToSymbol(failures, host, 4) == cudaErrorInvalidSymbol);
  EXPECT(cudaMalloc(&huge, 1L << 50) == cudaErrorMemoryAllocation);
  EXPECT(cudaFree(out + 1) == cudaErrorInvalidValue);
  EXPECT(cudaHostUnregister(host) == cudaErrorHostMemoryNotRegistered);
  cudaHostRegister(host, sizeof host, 0);
  EXPECT(cudaHostRegister(host, sizeof host, 0) == cudaErrorHostMemoryAlreadyRegistered);
  cudaHostUnregister(host);
  EXPECT(cudaSetDevice(99) == cudaErrorInvalidDevice);
}

int main(int argc, char **) {
  cudaMalloc(&out, COUNT * sizeof(int));
  cudaMemset(out, 0, COUNT * sizeof(int));
  check_threads();
  check_memory();
  check_host_memory_and_classes();
  check_launch_syntax();
  check_streams_and_graphs();
  if (argc > 1) check_limits();
  printf("%d of %d expectations failed\n", failures, checks);
  return failures > 0;
}
