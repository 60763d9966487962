// On a small grid a kernel is over in less time than it takes to launch. A CUDA graph records many
// launches once, and then replays them all for the price of one. The kernels are unchanged.
// Look for: no gain at the default size, and a large one with --size 256x256 --steps 1000.
#include "passes_2d.h"

enum { GRAPH_STEPS = 50 };

static cudaGraphExec_t replay;

// While a stream is being captured, its launches are recorded and not run.
static void prepare(const Fdtd2d *p) {
  cudaStream_t recorder;
  cudaGraph_t graph;
  CUDA_CHECK(cudaStreamCreate(&recorder));
  CUDA_CHECK(cudaStreamBeginCapture(recorder, cudaStreamCaptureModeGlobal));
  queue_steps(p, GRAPH_STEPS, recorder);
  CUDA_CHECK(cudaStreamEndCapture(recorder, &graph));
  CUDA_CHECK(cudaGraphInstantiate(&replay, graph, 0));
  CUDA_CHECK(cudaGraphDestroy(graph));
  CUDA_CHECK(cudaStreamDestroy(recorder));
}

static void launch(const Fdtd2d *p, cudaStream_t stream) {
  queue_start(p, stream);
  for (int i = 0; i < p->steps / GRAPH_STEPS; i++) CUDA_CHECK(cudaGraphLaunch(replay, stream));
  queue_steps(p, p->steps % GRAPH_STEPS, stream);
}

static void release(void) { CUDA_CHECK(cudaGraphExecDestroy(replay)); }

RUNG = {.problem = "fdtd2d",
        .idea = "replay the launches as a graph",
        .launch = launch,
        .prepare = prepare,
        .release = release};
