// The list of memory that kernels may touch, and the pages behind it.
#include <sys/mman.h>

#include "sim.h"

static Region *regions;

static size_t with_slack(size_t bytes) { return (bytes + SLACK - 1) / SLACK * SLACK + 2L * SLACK; }

char *sim_map(size_t bytes) {
  char *base = mmap(NULL, with_slack(bytes) + 2L * FENCE, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
  if (base == MAP_FAILED) return NULL;
  if (mprotect(base + FENCE, with_slack(bytes), PROT_READ | PROT_WRITE) == 0) {
    return base + FENCE + SLACK;
  }
  munmap(base, with_slack(bytes) + 2L * FENCE);
  return NULL;
}

Region *sim_add_region(char *start, size_t bytes, SimSpace space, const char *name) {
  Region *region = sim_calloc(1, sizeof *region);
  *region = (Region){.start = start, .bytes = bytes, .space = space, .name = name, .next = regions};
  return regions = region;
}

void sim_remove_region(Region *region) {
  Region **link = &regions;
  while (*link != region) link = &(*link)->next;
  *link = region->next;
  // The pages go but the addresses are not used again, so a stale pointer always faults.
  if (!region->registered) {
    (void)mmap(region->start - SLACK, with_slack(region->bytes), PROT_NONE,
               MAP_PRIVATE | MAP_ANON | MAP_FIXED, -1, 0);
  }
  IF_XRAY(xray_forget_region(region));
  free(region);
}

Region *sim_regions(void) { return regions; }

Region *sim_find_region(const void *address) {
  Region *region = regions;
  while (region && (uintptr_t)address - (uintptr_t)region->start >= region->bytes) {
    region = region->next;
  }
  return region;
}

// Declared in the program, and so among the host's variables, with no slack around it.
bool sim_is_variable(const Region *region) { return region->name && region->space != SIM_SHARED; }

// Beside a GPU, the host's address for such a variable is not where the variable lives.
bool sim_is_hidden_from_host(const Region *region) {
  return (region->space == SIM_VARIABLE || region->space == SIM_CONSTANT) && !region->address_given;
}

// Memory from cudaMalloc is reachable only during a launch or a copy. Host code that follows a
// device pointer therefore crashes here, as it would beside a real GPU.
void sim_expose(const Region *region, bool exposed) {
  if (!region || region->space != SIM_GLOBAL) return;
  mprotect(region->start - SLACK, with_slack(region->bytes),
           exposed ? PROT_READ | PROT_WRITE : PROT_NONE);
}

void sim_expose_all(bool exposed) {
  for (Region *region = regions; region; region = region->next) sim_expose(region, exposed);
}
