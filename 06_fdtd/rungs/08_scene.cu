// Rung 3 again, for a whole scene. A cell now looks up its medium, and near a wall it passes its
// slopes through an absorber. The kernels are in scene_passes.h, and their physics in media.h.
// Look for: how little that costs. The number of a medium is 2 bytes a cell, and few cells absorb.
#include "scene_passes.h"

static void launch(const Scene *p, cudaStream_t stream) {
  queue_start(p, stream);
  queue_passes(p, 0, stream);
}

RUNG = {.problem = "scene", .idea = "two passes, with media and absorbers", .launch = launch};
