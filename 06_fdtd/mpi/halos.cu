// The plain scene rung, on one slab of the grid. H needs the E of the layer above, and E needs the
// H of the layer below, so after each half step one layer goes to a neighbour. That layer is
// computed first, and travels while the GPU computes all the others.
#include <mpi.h>

#include "../rungs/scene_passes.h"
#include "slabs.h"

static int axis;
static size_t layer;     // cells in one
static size_t own[2];    // the indices of this rank's cells run from own[0] up to own[1]
static float *out, *in;  // pinned, for the two components that lie in a layer
static cudaStream_t copies;
static cudaEvent_t edge_done;

static void prepare(const Scene *p) {
  axis = slab_axis(p->grid.nz);
  layer = axis == Z ? p->grid.plane : p->grid.pitch;
  own[0] = has_halo_below() * layer;
  own[1] = p->grid.volume - has_halo_above() * layer;
  CUDA_CHECK(cudaMallocHost(&out, 4 * layer * sizeof(float)));
  in = out + 2 * layer;
  CUDA_CHECK(cudaStreamCreate(&copies));
  CUDA_CHECK(cudaEventCreateWithFlags(&edge_done, cudaEventDisableTiming));
}

static void release(void) {
  CUDA_CHECK(cudaFreeHost(out));
  CUDA_CHECK(cudaStreamDestroy(copies));
  CUDA_CHECK(cudaEventDestroy(edge_done));
}

static void update(const Scene *p, int field, int step, size_t from, size_t to,
                   cudaStream_t stream) {
  if (from == to) return;
  const unsigned blocks = ceil_div(to - from, PASS_THREADS);
  if (field == MAGNETIC) scene_h<<<blocks, PASS_THREADS, 0, stream>>>(*p, from, to);
  if (field == ELECTRIC) scene_e<<<blocks, PASS_THREADS, 0, stream>>>(*p, step, from, to);
}

// Between the host and the layer that starts at this index.
static void copy_layer(const Scene *p, int field, size_t start, float *host, cudaMemcpyKind kind) {
  for (int k = 0; k < 2; k++) {
    float *device = &p->state[(3 * field + (axis + 1 + k) % 3) * p->grid.volume + start];
    float *to = &host[k * layer], *from = device;
    if (kind == cudaMemcpyHostToDevice) from = to, to = device;
    cudaMemcpyAsync(to, from, layer * sizeof(float), kind, copies);
  }
}

// No call here is checked, because a rank that stopped would leave its neighbours waiting. CUDA
// remembers an error, and the caller asks for it after the burst.
static void half_step(const Scene *p, int field, int step, cudaStream_t stream) {
  const int below = has_halo_below() ? team.rank - 1 : MPI_PROC_NULL;
  const int above = has_halo_above() ? team.rank + 1 : MPI_PROC_NULL;
  const bool up = field == MAGNETIC;  // the way that this field travels
  const int receiver = up ? above : below, sender = up ? below : above;
  const size_t edge = up ? own[1] - layer : own[0], halo = up ? 0 : own[1];

  update(p, field, step, edge, edge + layer, stream);
  cudaEventRecord(edge_done, stream);
  update(p, field, step, up ? own[0] : edge + layer, up ? edge : own[1], stream);

  cudaStreamWaitEvent(copies, edge_done);
  if (receiver != MPI_PROC_NULL) copy_layer(p, field, edge, out, cudaMemcpyDeviceToHost);
  cudaStreamSynchronize(copies);
  MPI_Sendrecv(out, 2 * layer, MPI_FLOAT, receiver, field, in, 2 * layer, MPI_FLOAT, sender, field,
               MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  if (sender != MPI_PROC_NULL) copy_layer(p, field, halo, in, cudaMemcpyHostToDevice);
  cudaStreamSynchronize(copies);
}

static void launch(const Scene *p, cudaStream_t stream) {
  meet();
  for (int step = 0; step < p->steps; step++) {
    half_step(p, MAGNETIC, step, stream);
    half_step(p, ELECTRIC, step, stream);
  }
}

RUNG = {.problem = "scene",
        .idea = "slabs that exchange halos",
        .launch = launch,
        .prepare = prepare,
        .release = release};
