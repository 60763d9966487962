// So far the vectors were on the GPU already. These start and end on the host, in memory from
// malloc, so the copies are timed too.
// Look for: a tiny share of the copy ceiling. Nearly all of the time goes on the copies.
#include "round_trip.h"

static void launch(const Transfer *p, cudaStream_t stream) { round_trip(p, 0, p->n, stream); }

RUNG = {
    .problem = "transfer", .idea = "copy in, add, copy out", .launch = launch, .kind = OPTIONAL};
