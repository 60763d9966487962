// Rung 9's march, for a whole scene. The absorbers' memories ride through the time levels with the
// fields (cargo.h), and the kernel is compiled once for each zone of the grid (zones.h), so that
// the cells far from any wall pay nothing for them. The zones run side by side, in a stream each.
// Look for: three times the plain rung on a large grid, and no gain on one that is mostly absorber.
#include "cargo.h"
#include "common_media.h"
#include "scene_passes.h"

enum { STEPS = HALO };

template <int ZONE, int THREADS_Y = threads_y_in(ZONE)>
static __global__ void __launch_bounds__(THREADS_Y *THREADS_X, 1)
    scene_steps(const __grid_constant__ Scene p, const float *__restrict__ old,
                float *__restrict__ state, int step, Zone zone) {
  const Grid g = p.grid;
  const Box box = this_box(zone);
  const Place me = place_in(box, g);
  const int first = max(box.from.z - STEPS, 0), end = min(box.to.z + STEPS, g.nz);
  float2 decay[2][2];  // along x and y, it is the same in every plane
  FOR_BOTH(c) {
    for (int f = ELECTRIC; f <= MAGNETIC; f++) {
      decay[c][f] = make_float2(decay_at(p, X, f, me.x + c), decay_at(p, Y, f, me.y));
    }
  }

  __shared__ Medium common[COMMON_MEDIA];
  load_common_media(p, common);

  Cargo held_e[STEPS] = {}, held_h[STEPS] = {}, coming_h = {};
  Pair coming_e = load_pair(old, g, me, first, true);
  Neighbours n = {};
#pragma unroll 1
  for (int z = first; z < box.to.z + STEPS; z++) {
    const bool wanted = z + 1 < box.to.z + STEPS && z < end;
    clear_padding(&coming_e, g, me);
    Cargo up = load_cargo<ZONE>(coming_e, ELECTRIC, p, old, me, z, wanted), h = coming_h;
    coming_e = load_pair(old, g, me, z + 1, z + 1 < end);
    coming_h.field = load_pair(old + HX * g.volume, g, me, z, wanted);
    coming_h = load_cargo<ZONE>(coming_h.field, MAGNETIC, p, old, me, z, wanted);
#pragma unroll
    for (int t = 0; t < STEPS; t++) {
      const int plane = z - 1 - t;
      Cargo e = held_e[t], down = held_h[t];
      FOR_BOTH(c) {
        Slopes d = slopes_ahead(e.field.at[c], n.east.at[c], n.north.at[c], up.field.at[c]);
        float along_z = decay_at(p, Z, MAGNETIC, plane);
        float3 curl_e = absorbed_curl<ZONE>(d, h.memory[c], decay[c][MAGNETIC], along_z);
        h.field.at[c] = step_h(p, h.field.at[c], curl_e);
      }
      held_e[t] = up, held_h[t] = h;
      n = exchange<THREADS_Y>(h.field, held_e[(t + 1) % STEPS].field, t & 1);
      Pair curl_h;
      FOR_BOTH(c) {
        Slopes d = slopes_behind(h.field.at[c], n.west.at[c], n.south.at[c], down.field.at[c]);
        float along_z = decay_at(p, Z, ELECTRIC, plane);
        curl_h.at[c] = absorbed_curl<ZONE>(d, e.memory[c], decay[c][ELECTRIC], along_z);
      }
      const bool owner = me.owned && plane >= box.from.z && plane < box.to.z;
      advance_e(p, common, step + t, owner, &e, h.field, curl_h);
      up = e, h = down;
    }
    if (z - STEPS < box.from.z) continue;
    store_cargo<ZONE>(up, ELECTRIC, p, state, me, z - STEPS);
    store_cargo<ZONE>(held_h[STEPS - 1], MAGNETIC, p, state, me, z - STEPS);
  }
}

static Zone zones[ZONES];
static cudaStream_t streams[ZONES];
static cudaEvent_t event;

static void prepare(const Scene *p) {
  for (int i = 0; i < ZONES; i++) {
    zones[i] = plan_zone(p, i);
    CUDA_CHECK(cudaStreamCreate(&streams[i]));
  }
  CUDA_CHECK(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
}

static void release(void) {
  for (int i = 0; i < ZONES; i++) CUDA_CHECK(cudaStreamDestroy(streams[i]));
  CUDA_CHECK(cudaEventDestroy(event));
}

// What is queued in `later` from now on starts after all that is in `earlier` so far.
static void order(cudaStream_t earlier, cudaStream_t later) {
  CUDA_CHECK(cudaEventRecord(event, earlier));
  CUDA_CHECK(cudaStreamWaitEvent(later, event));
}

static void launch(const Scene *p, cudaStream_t stream) {
  void (*const kernels[ZONES])(Scene, const float *, float *, int, Zone) = {
      scene_steps<0>, scene_steps<1>, scene_steps<2>, scene_steps<3>,
      scene_steps<4>, scene_steps<5>, scene_steps<6>, scene_steps<7>};
  queue_start(p, stream);
  const int passes = p->steps / STEPS;
  for (int pass = 0; pass < passes; pass++) {
    float *old = pass % 2 ? p->spare : p->state, *state = pass % 2 ? p->state : p->spare;
    for (int i = ZONES - 1; i >= 0; i--) {
      dim3 blocks = count_tiles(zones[i].tiles), block(THREADS_X, threads_y_in(i));
      if (blocks.x == 0) continue;
      order(stream, streams[i]);
      kernels[i]<<<blocks, block, 0, streams[i]>>>(*p, old, state, pass * STEPS, zones[i]);
    }
    for (int i = 0; i < ZONES; i++) order(streams[i], stream);
  }
  if (passes % 2) {
    size_t bytes = p->state_floats * sizeof(float);
    CUDA_CHECK(cudaMemcpyAsync(p->state, p->spare, bytes, cudaMemcpyDefault, stream));
  }
  queue_passes(p, passes * STEPS, stream);  // the last few steps
}

RUNG = {.problem = "scene",
        .idea = "4 steps per pass",
        .launch = launch,
        .prepare = prepare,
        .release = release,
        .kind = SUMMIT};
