#include "sweep.h"

enum { MIN_THREADS = 32, MAX_THREADS = 1024 };

static dim3 offered;
static bool taken;

void spread_over_shapes(Ladder *ladder) {
  static NamedRung copies[MAX_PROBLEMS * MAX_RUNGS], *next = copies;
  if (ladder->row_count != 1) refuse("--sweep takes one rung at a time: name it with --rung");
  const NamedRung *original = ladder->rows[0].rung;
  ladder->row_count = 0;
  for (unsigned x = 1; x <= MAX_THREADS; x *= 2) {
    for (unsigned y = 1; x * y <= MAX_THREADS; y *= 2) {
      if (x * y < MIN_THREADS) continue;
      *next = *original;
      next->name = text("%s@%ux%u", original->name.chars, x, y);
      next->block = (dim3){x, y, 1};
      ladder->rows[ladder->row_count++].rung = next++;
    }
  }
}

void offer_shape(const NamedRung *rung) {
  offered = rung->block;
  taken = false;
}

void require_shape_taken(void) {
  if (offered.x && !taken) fail("it cannot be swept, since it does not call block_shape()");
}

void take_swept_shape(dim3 *block) {
  taken = true;
  if (offered.x) *block = offered;
}
