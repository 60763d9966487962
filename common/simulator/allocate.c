// cudaMalloc and its relatives, and the __device__ and __constant__ variables.
#include <string.h>

#include "sim.h"

static size_t allocated;

static cudaError_t allocate(void **pointer, size_t bytes, SimSpace space) {
  *pointer = NULL;
  if (sim_status() || bytes == 0) return sim_status();
  if (bytes <= sim_device()->totalGlobalMem - allocated) *pointer = sim_map(bytes);
  if (!*pointer) {
    IF_XRAY(sim_exit("too large for the X-ray: the program asks for %zu MiB, and the X-ray can "
                     "follow %zu on this computer; a small size shows the same pattern",
                     (allocated >> 20) + (bytes >> 20), sim_device()->totalGlobalMem >> 20));
    return sim_fail(cudaErrorMemoryAllocation);
  }
  allocated += bytes;
  memset(*pointer, 0xff, bytes);  // NaN as floats: reading what nothing wrote spoils the result
  sim_expose(sim_add_region(*pointer, bytes, space, NULL), false);
  sim_catch_faults();
  return cudaSuccess;
}

static void release(Region *region) {
  if (!region->registered) allocated -= region->bytes;
  sim_remove_region(region);
}

static cudaError_t release_if(void *pointer, SimSpace one, SimSpace other) {
  if (sim_status() || !pointer) return sim_status();
  Region *region = sim_find_region(pointer);
  if (!region || region->start != pointer || sim_is_variable(region) || region->registered ||
      (region->space != one && region->space != other)) {
    return sim_fail_because(
        cudaErrorInvalidValue,
        "this pointer is already freed, or is not one that the matching allocation returned");
  }
  release(region);
  return cudaSuccess;
}

cudaError_t cudaMalloc(void **pointer, size_t bytes) {
  return allocate(pointer, bytes, SIM_GLOBAL);
}

cudaError_t cudaMallocPitch(void **pointer, size_t *pitch, size_t width, size_t height) {
  *pitch = (width + 511) / 512 * 512;
  return cudaMalloc(pointer, *pitch * height);
}

cudaError_t cudaMallocManaged(void **pointer, size_t bytes, unsigned flags) {
  return flags ? allocate(pointer, bytes, SIM_MANAGED) : sim_fail(cudaErrorInvalidValue);
}

cudaError_t cudaMallocHost(void **pointer, size_t bytes) {
  return allocate(pointer, bytes, SIM_PINNED);
}

cudaError_t cudaHostAlloc(void **pointer, size_t bytes, unsigned flags) {
  (void)flags;  // with unified addressing, all pinned memory is portable and mapped
  return cudaMallocHost(pointer, bytes);
}

cudaError_t cudaHostRegister(void *host, size_t bytes, unsigned flags) {
  (void)flags;
  if (!host || bytes == 0) return sim_fail(cudaErrorInvalidValue);
  const Region *taken = sim_find_region(host);
  if (!taken) taken = sim_find_region((char *)host + bytes - 1);
  if (taken) {
    return sim_fail(taken->registered ? cudaErrorHostMemoryAlreadyRegistered
                                      : cudaErrorInvalidValue);
  }
  sim_add_region(host, bytes, SIM_PINNED, NULL)->registered = true;
  return sim_status();
}

cudaError_t cudaHostUnregister(void *host) {
  Region *region = sim_find_region(host);
  if (!region || !region->registered) return sim_fail(cudaErrorHostMemoryNotRegistered);
  if (region->start != host) return sim_fail(cudaErrorInvalidValue);
  release(region);
  return sim_status();
}

cudaError_t cudaHostGetDevicePointer(void **device, void *host, unsigned flags) {
  Region *region = sim_find_region(host);
  if (flags || !region || region->space != SIM_PINNED) return sim_fail(cudaErrorInvalidValue);
  *device = host;
  return sim_status();
}

cudaError_t cudaFree(void *pointer) { return release_if(pointer, SIM_GLOBAL, SIM_MANAGED); }
cudaError_t cudaFreeAsync(void *pointer, cudaStream_t stream) {
  (void)stream;
  return cudaFree(pointer);
}

cudaError_t cudaFreeHost(void *pointer) { return release_if(pointer, SIM_PINNED, SIM_PINNED); }

cudaError_t cudaDeviceReset(void) {
  for (Region *region = sim_regions(), *next; region; region = next) {
    next = region->next;
    if (region->space <= SIM_PINNED && !sim_is_variable(region)) release(region);
  }
  return cudaSuccess;
}

cudaError_t cudaMemGetInfo(size_t *free_bytes, size_t *total_bytes) {
  *total_bytes = sim_device()->totalGlobalMem;
  *free_bytes = *total_bytes - allocated;
  return sim_status();
}

int sim_declare_variable(const volatile void *start, size_t bytes, const char *name,
                         SimSpace space) {
  sim_add_region((char *)start, bytes, space, name);
  return 0;
}
