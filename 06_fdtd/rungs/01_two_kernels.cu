// One kernel updates H everywhere, then another updates E. A cell writes only its own value and
// reads only the other field's neighbours, so each kernel can work in place. See passes_2d.h.
// Look for: two thirds of the copy ceiling at best. The kernels read six floats a cell between them
// and write three, so a step moves 36 bytes where the problem needs 24.
#include "passes_2d.h"

static void launch(const Fdtd2d *p, cudaStream_t stream) {
  queue_start(p, stream);
  queue_steps(p, p->steps, stream);
}

RUNG = {.problem = "fdtd2d", .idea = "one kernel for H, one for E", .launch = launch};
