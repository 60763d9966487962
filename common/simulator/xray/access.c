// One access by one thread: find its buffer, hold it against the bounds, and pass it on.
#include <string.h>

#include "parts.h"

// The linker's marks in the program: code and read-only data come first, then variables.
extern const char __executable_start[], __data_start[], _end[];

enum { RECENT = 256, SPIN_LIMIT = 20000000 };

static Region *recent[RECENT];  // the region that each instruction touched last

void forget_recent_regions(void) { memset(recent, 0, sizeof recent); }

// A __shared__ array at file scope is reached through a pointer among the host's variables.
static bool holds_shared_address(const void *address, size_t width, Op op) {
  if (op != LOAD || width != sizeof(char *) || !is_in(address, __data_start, _end - __data_start))
    return false;
  for (const Region *region = sim_regions(); region; region = region->next) {
    if (region->space == SIM_SHARED && region->start == *(char *const *)address) return true;
  }
  return false;
}

// The region that an address has strayed from. Variables lie among the host's, so have no margin
// but the one element past their end.
static Region *region_near(const char *address, size_t width) {
  for (Region *region = sim_regions(); region; region = region->next) {
    size_t before = sim_is_variable(region) ? 0 : FENCE,
           after = sim_is_variable(region) ? width : FENCE;
    if (is_in(address, region->start - before, before + region->bytes + after)) return region;
  }
  return NULL;
}

static Buffer *buffer_of(Region *region) {
  static uint64_t count;
  if (!region->buffer) {
    region->buffer = sim_calloc(1, sizeof(Buffer));
    *region->buffer = (Buffer){.shared = region->space == SIM_SHARED, .number = count++};
  }
  Buffer *buffer = region->buffer;
  if (!buffer->start || buffer->shared) {  // dynamic shared memory changes with each launch
    buffer->start = region->start;
    buffer->bytes = region->bytes;
    buffer->name = region->name;
  }
  return buffer;
}

void xray_name_buffer(const void *start, size_t bytes, const char *name) {
  Buffer *buffer = buffer_of(sim_find_region(start));
  buffer->start = start;
  buffer->bytes = bytes;
  buffer->name = name;
}

void xray_forget_region(Region *region) {
  if (!region->buffer) return;
  free_shadow(region->buffer);
  free(region->buffer->writers);
  free(region->buffer);
}

const char *buffer_name(const Buffer *buffer) {
  static char text[160];
  if (buffer->name) {
    snprintf(text, sizeof text, "%s'%s'", buffer->shared ? "shared " : "", buffer->name);
  } else {
    snprintf(text, sizeof text, "an allocation");
  }
  return text;
}

static void stop_at_illegal_address(void) {
  sim_ruin_context(cudaErrorIllegalAddress);
  sim_stop_launch();
}

// A small overrun lands in the slack, so the kernel can go on and show its other bugs.
static void overrun(const Region *region, const char *address, size_t width, int site) {
  const Buffer *buffer = region->buffer;
  Bug *bug = note_bug(OUT_OF_BOUNDS, site, 0);
  if (bug) {
    snprintf(bug->detail, sizeof bug->detail, "%zu bytes at offset %td of %s, which has %zu bytes",
             width, address - buffer->start, buffer_name(buffer), buffer->bytes);
  }
  bool in_slack = is_in(address, region->start - SLACK, region->bytes + 2L * SLACK - width);
  if (sim_is_variable(region) || !in_slack) stop_at_illegal_address();
}

// Threads take turns only at barriers and shuffles, so one that polls a flag would poll for ever.
static void refuse_to_spin(const void *address, int site) {
  static const void *last_address;
  static const Thread *last_thread;
  static long repeats;
  repeats = address == last_address && sim_thread == last_thread ? repeats + 1 : 0;
  last_address = address;
  last_thread = sim_thread;
  if (repeats < SPIN_LIMIT || sites[site].op == STORE) return;
  Place place = place_of_site(site);
  sim_exit("%s:%d: a loop that waits for another thread is not modelled", place.file, place.line);
}

void observe_access(const Origin *origin, const void *address, size_t width, Op op) {
  Region **slot = &recent[(uintptr_t)origin->code % RECENT], *region = *slot;
  if (!region || !is_in(address, region->start, region->bytes)) {
    region = sim_find_region(address);
    // A literal is not memory traffic.
    if (!region && is_in(address, __executable_start, __data_start - __executable_start)) return;
    if (!region && holds_shared_address(address, width, op)) return;
    *slot = region = region ? region : region_near(address, width);
  }
  if (!region) {
    note_bug(NOT_DEVICE_MEMORY, find_site(origin, op, (int)width, false), 0);
    stop_at_illegal_address();
    return;
  }

  Buffer *buffer = buffer_of(region);
  size_t offset = (uintptr_t)address - (uintptr_t)buffer->start;
  bool inside = offset < buffer->bytes && width <= buffer->bytes - offset;
  if (inside && region->space == SIM_CONSTANT) return;
  int site = find_site(origin, op, (int)width, buffer->shared);
  if (!inside) {
    overrun(region, address, width, site);
  } else {
    refuse_to_spin(address, site);
    shadow_access(buffer, offset, site);
    if (op != LOAD) note_kernel_store(buffer, offset, width);
    trace(origin->code, origin->stack, site, (buffer->number << REGION_SHIFT) + offset);
  }
}
