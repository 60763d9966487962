// The link can carry data both ways at once, but one stream does one thing at a time. Cut the
// vectors into chunks and deal them out to several streams: one chunk's sums then come back while
// the next chunk goes out.
// Look for: up to 1.5 times the pinned speed, since the way back is now hidden.
#include "round_trip.h"

enum { STREAMS = 3, CHUNKS = 16 };

static cudaStream_t streams[STREAMS];
static cudaEvent_t event;

static void prepare(const Transfer *p) {
  pin(p);
  for (int i = 0; i < STREAMS; i++) CUDA_CHECK(cudaStreamCreate(&streams[i]));
  CUDA_CHECK(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
}

static void release(void) {
  CUDA_CHECK(cudaEventDestroy(event));
  for (int i = 0; i < STREAMS; i++) CUDA_CHECK(cudaStreamDestroy(streams[i]));
  unpin();
}

// An event is a mark in a stream. What is queued in `later` from now on waits for what is in
// `earlier` now.
static void order(cudaStream_t earlier, cudaStream_t later) {
  CUDA_CHECK(cudaEventRecord(event, earlier));
  CUDA_CHECK(cudaStreamWaitEvent(later, event));
}

// The timer watches `stream`, so our streams start after it, and it ends after them.
static void launch(const Transfer *p, cudaStream_t stream) {
  for (int i = 0; i < STREAMS; i++) order(stream, streams[i]);
  size_t chunk = ceil_div(p->n, CHUNKS * THREADS) * THREADS;
  for (size_t first = 0; first < p->n; first += chunk) {
    round_trip(p, first, min(chunk, p->n - first), streams[first / chunk % STREAMS]);
  }
  for (int i = 0; i < STREAMS; i++) order(streams[i], stream);
}

RUNG = {.problem = "transfer",
        .idea = "overlap the copies, in streams",
        .launch = launch,
        .prepare = prepare,
        .release = release,
        .kind = OPTIONAL};
