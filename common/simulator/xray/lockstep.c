// Which accesses form one request? The simulator runs a warp's lanes one after another, and a GPU
// runs them together. So each lane records its path, and the paths are then replayed in step.
//
// Where lanes have parted, those that are furthest behind go first: the ones deepest in a call, and
// among them the ones earliest in the code. Unoptimised code is laid out in the order of its
// source, so the lanes meet again just after each `if` and each loop, as they do on a GPU.
#include <string.h>

#include "parts.h"

enum { CAPACITY = 8192 };

typedef struct {
  uint64_t position;  // the least is furthest behind; the site is in the lowest bits
  uint64_t address;
} Event;

// The extra events keep the lanes in different cache sets.
static Event events[WARP][CAPACITY + 4];
static int recorded[WARP];
long block_requests;

// Lets the others catch up, and then a replay makes room. Out of line, since trace() is hot.
static __attribute__((noinline)) void wait_for_room(size_t lane) {
  while (recorded[lane] == CAPACITY) sim_wait(READY);
}

void trace(const void *code, const void *stack, int site, uint64_t address) {
  size_t lane = (size_t)this_thread() % WARP;
  uint64_t shallowness = UINT16_MAX - fiber_depth(stack) / 16;
  uint64_t progress = (uint32_t)(uintptr_t)code;
  uint64_t position = shallowness << 48 | progress << SITE_BITS | site;
  int count = recorded[lane];
  // The start of a basic block only holds a lane back, and an event further on does that as well.
  uint64_t last = count ? events[lane][count - 1].position : UINT64_MAX;
  if (last < position && last % (1 << SITE_BITS) == 0) count--;
  events[lane][count] = (Event){position, address};
  recorded[lane] = count + 1;
  if (count + 1 == CAPACITY) wait_for_room(lane);
}

// Replays until nothing is left, or until one of the paused lanes has run out of events.
static void replay(int lanes, unsigned paused) {
  int next[WARP] = {0};
  unsigned left = 0;
  for (int lane = 0; lane < lanes; lane++) left |= (unsigned)(recorded[lane] > 0) << lane;

  while (left && (left & paused) == paused) {
    uint64_t least = UINT64_MAX;
    Request request;
    request.lanes = 0;
    for (unsigned rest = left; rest; rest &= rest - 1) {
      int lane = __builtin_ctz(rest);
      uint64_t position = events[lane][next[lane]].position;
      if (position < least) least = position, request.lanes = 0;
      if (position == least) request.lanes |= 1u << lane;
    }
    for (unsigned rest = request.lanes; rest; rest &= rest - 1) {
      int lane = __builtin_ctz(rest);
      request.address[lane] = events[lane][next[lane]++].address;
      if (next[lane] == recorded[lane]) left &= ~(1u << lane);
    }
    Site *site = &sites[least % (1 << SITE_BITS)];
    if (site == sites) continue;
    request.width = site->width;
    count_request(&site->counts, &request, site->shared, site->op);
    block_requests++;
  }

  for (int lane = 0; lane < lanes; lane++) {
    recorded[lane] -= next[lane];
    memmove(events[lane], &events[lane][next[lane]], recorded[lane] * sizeof(Event));
  }
}

void xray_warp_swept(int first_thread, int lanes) {
  unsigned paused = 0;
  for (int lane = 0; lane < lanes; lane++) {
    paused |= (unsigned)(sim_threads[first_thread + lane].state == READY) << lane;
  }
  if (paused) replay(lanes, paused);
}

void xray_warp_done(int lanes) { replay(lanes, 0); }

void clear_traces(void) { memset(recorded, 0, sizeof recorded); }
