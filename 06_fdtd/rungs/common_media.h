// A warp counts its loads from global memory in just a few tallies. So waiting for a row of the
// table, though it is in L1, can mean waiting for the next plane too, and the prefetch is lost. A
// block therefore keeps the table's first rows in shared memory. Most scenes have no others.
#pragma once
#include "cargo.h"

enum { COMMON_MEDIA = 256 };  // no block has fewer threads

// They are metal, and the rows that follow those of the sites.
static inline __device__ void load_common_media(const Scene &p, Medium *common) {
  int slot = threadIdx.y * THREADS_X + threadIdx.x;
  if (slot < COMMON_MEDIA) common[slot] = p.table[slot == 0 ? METAL : p.sites + slot];
  __syncthreads();
}

// Where tiles overlap they all add a site's current, but only its owner records its fields.
static inline __device__ void advance_e(const Scene &p, const Medium *common, int step, bool owner,
                                        Cargo *e, const Pair &h, const Pair &curls) {
  Medium m[2];
  bool rare = false;
  FOR_BOTH(c) {
    int slot = medium_in(*e, c) - p.sites;
    rare |= medium_in(*e, c) != METAL && (slot < 1 || slot >= COMMON_MEDIA);
    m[c] = common[max(slot, 0) % COMMON_MEDIA];
  }
  if (rare) FOR_BOTH(c) m[c] = p.table[medium_in(*e, c)];
  FOR_BOTH(c) e->field.at[c] = step_e(m[c], e->field.at[c], curls.at[c]);
  if (!rare) return;
  FOR_BOTH(c) {
    if (!is_site(p, medium_in(*e, c))) continue;
    e->field.at[c] = visit_site(p, medium_in(*e, c), step, e->field.at[c], h.at[c], owner);
  }
}
