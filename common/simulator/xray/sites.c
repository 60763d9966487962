// The tables of kernels and of the instructions in them that touch memory.
#include <string.h>

#include "parts.h"

Site sites[1 << SITE_BITS];
int site_count = 1;
Kernel *this_kernel;

static Kernel *kernels;

Kernel *kernel_named(const char *name) {
  Kernel *kernel = kernels;
  while (kernel && strcmp(kernel->name, name) != 0) kernel = kernel->next;
  if (kernel) return kernel;
  kernel = sim_calloc(1, sizeof *kernel);
  *kernel = (Kernel){.name = name, .next = kernels};
  return kernels = kernel;
}

int find_site(const Origin *origin, Op op, int width, bool shared) {
  enum { SLOTS = 2 << SITE_BITS };
  static uint16_t table[SLOTS];
  size_t slot = ((uintptr_t)origin->code * 31 + (uintptr_t)origin->caller * 7) % SLOTS;
  for (; table[slot]; slot = (slot + 1) % SLOTS) {
    const Site *site = &sites[table[slot]];
    if (site->calls[0] == origin->code && site->calls[1] == origin->caller && site->op == op &&
        site->kernel == this_kernel && site->width == width && site->shared == shared) {
      return table[slot];
    }
  }
  if (site_count == 1 << SITE_BITS) {
    sim_exit("the X-ray follows at most %d loads and stores in the source", site_count - 1);
  }
  sites[site_count] = (Site){.calls = {origin->code, origin->caller},
                             .kernel = this_kernel,
                             .op = op,
                             .width = width,
                             .shared = shared};
  return table[slot] = site_count++;
}

Place place_of_site(int site) { return place_of(sites[site].calls, 2); }

void clear_counts(void) {
  for (int i = 1; i < site_count; i++) sites[i].counts = (Counts){0};
  for (Kernel *kernel = kernels; kernel; kernel = kernel->next) {
    kernel->launches = 0;
    kernel->touched_bytes = 0;
  }
}
