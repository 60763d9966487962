// Launches the kernels of two_pass.cuf just as rung 3 launches its own. They come as a file of PTX,
// which the driver compiles for this GPU.
#include <stdlib.h>

#include "../../common/tiles.h"
#include "../vacuum.h"

enum { TILE_X = 64, TILE_Y = 4 };

#if defined(__NVCC__) && CUDART_VERSION >= 12080
static cudaLibrary_t library;
static cudaKernel_t update_h, update_e;

// flang names a procedure _QM, its module, P, and then its own name.
static void prepare(const Fdtd3d *) {
  CUDA_CHECK(cudaLibraryLoadFromFile(&library, getenv("PTX"), NULL, NULL, 0, NULL, NULL, 0));
  CUDA_CHECK(cudaLibraryGetKernel(&update_h, library, "_QMtwo_passPupdate_h"));
  CUDA_CHECK(cudaLibraryGetKernel(&update_e, library, "_QMtwo_passPupdate_e"));
}

static void release(void) { CUDA_CHECK(cudaLibraryUnload(library)); }

static void launch(const Fdtd3d *p, cudaStream_t stream) {
  Grid g = p->grid;
  dim3 tiles(ceil_div(g.nx, TILE_X), ceil_div(g.ny, TILE_Y), g.nz), block(TILE_X, TILE_Y);
  size_t bytes = COMPONENTS * g.volume * sizeof(float);
  CUDA_CHECK(cudaMemcpyAsync(p->end, p->start, bytes, cudaMemcpyDefault, stream));

  // <<<>>> needs a kernel that the compiler has seen. This is the call that it stands for.
  float *state = p->end, courant = p->courant;
  int pitch = g.pitch;
  void *arguments[] = {&state, &pitch, &g.nx, &g.ny, &g.nz, &courant, &tiles.x, &tiles.y};
  for (int step = 0; step < p->steps; step++) {
    CUDA_CHECK(cudaLaunchKernel(update_h, count_tiles(tiles), block, arguments, 0, stream));
    CUDA_CHECK(cudaLaunchKernel(update_e, count_tiles(tiles), block, arguments, 0, stream));
  }
}

static const char *skip(const Fdtd3d *) { return getenv("PTX") ? NULL : "PTX= names no file"; }

RUNG = {.problem = "fdtd3d",
        .idea = "the same, in CUDA Fortran",
        .launch = launch,
        .prepare = prepare,
        .release = release,
        .skip = skip,
        .kind = OPTIONAL};
#else
static const char *skip(const Fdtd3d *) { return "needs a GPU, and CUDA 12.8 or later"; }

RUNG = {.problem = "fdtd3d", .idea = "the same, in CUDA Fortran", .skip = skip, .kind = OPTIONAL};
#endif
