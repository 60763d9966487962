// The operating system may move pageable memory at any time, so the GPU cannot read it, and the
// driver first copies it to a buffer of its own. Pinned memory stays put, and the GPU reads it
// directly. The pinning is in prepare(), and is not timed.
// Look for: the speed of the link between host and GPU.
#include "round_trip.h"

static void launch(const Transfer *p, cudaStream_t stream) { round_trip(p, 0, p->n, stream); }

RUNG = {.problem = "transfer",
        .idea = "pin the host's memory",
        .launch = launch,
        .prepare = pin,
        .release = unpin,
        .kind = OPTIONAL};
