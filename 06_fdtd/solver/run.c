// The time loop.
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "../../common/harness/progress.h"
#include "../../common/harness/timer.h"
#include "solver.h"

static double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

// Like H, a current is stored times 377 ohms.
static void send_currents(const Input *input, const Scene *p, int first_step) {
  size_t visits = (size_t)p->steps * p->sites;
  float(*currents)[3] = allocate_zeroed(visits + 1, sizeof *currents);
  for (int step = 0; step < p->steps; step++) {
    for (const Point *d = input->dipoles; d < input->dipoles + input->dipole_count; d++) {
      double amperes = waveform_at(d->waveform, (first_step + step) * input->model.dt);
      currents[step * p->sites + d->site][d->axis] += (float)(VACUUM_IMPEDANCE * amperes);
    }
  }
  CUDA_CHECK(
      cudaMemcpy((void *)p->currents, currents, visits * sizeof *currents, cudaMemcpyHostToDevice));
  free(currents);
}

// The scheme is stable, so an overflow starts at or near a dipole, and dipoles are watched too.
static void receive_samples(const Input *input, const Scene *p, int first_step, Sample *samples) {
  size_t visits = (size_t)p->steps * p->sites;
  Sample *seen = allocate_zeroed(visits + 1, sizeof *seen);
  CUDA_CHECK(cudaMemcpy(seen, p->traces, visits * sizeof *seen, cudaMemcpyDeviceToHost));
  add_up(*seen, visits * COMPONENTS);
  for (size_t i = 0; i < visits * COMPONENTS; i++) {
    if (isfinite(seen[i / COMPONENTS][i % COMPONENTS])) continue;
    fail("the fields turned non-finite at step %zu, so nothing was written; lower the amplitude of "
         "the #waveform",
         first_step + i / COMPONENTS / p->sites);
  }
  // What one step ends with is what the next one starts with.
  for (int step = 0; samples && step < p->steps; step++) {
    Sample *next = &samples[(first_step + step + 1L) * input->receiver_count];
    for (int i = 0; i < input->receiver_count; i++) {
      memcpy(next[i], seen[step * p->sites + input->receivers[i].site], sizeof(Sample));
    }
  }
  free(seen);
}

Sample *run_steps(const Solver *solver, const Input *input, bool movie, FILE *sketch) {
  const Rung *rung = &solver->rung->rung;
  const int steps = input->model.steps;
  Scene p = solver->scene;
  const double gigacells = 1e-9 * (double)cells_in(whole_grid(&input->model));
  const size_t sample_count = (steps + 1L) * input->receiver_count;
  Sample *samples = team.rank == 0 ? allocate_zeroed(sample_count + 1, sizeof *samples) : NULL;
  if (rung->prepare) rung->prepare(&p);
  CUDA_CHECK(cudaDeviceSynchronize());
  meet();

  const double start = seconds_now();
  for (int done = 0, frames = 0; done < steps;) {
    p.steps = steps - done < solver->burst ? steps - done : solver->burst;
    send_currents(input, &p, done);
    rung->launch(&p, rung_stream());
    CUDA_CHECK(cudaGetLastError());
    CUDA_CHECK(cudaDeviceSynchronize());
    receive_samples(input, &p, done, samples);
    done += p.steps;
    if (movie && (long)done * FRAMES / steps > frames) {
      frames = (int)((long)done * FRAMES / steps);
      write_frame(sketch, input, solver, done);
    }
    double speed = done * gigacells / (seconds_now() - start);
    if (team.rank == 0)
      show_progress(text("step %d of %d, %.3g Gcell/s", done, steps, speed).chars);
  }
  const double seconds = seconds_now() - start;
  clear_progress();
  if (team.rank == 0)
    printf("%d steps took %.3g s: %.3g Gcell/s\n", steps, seconds, steps * gigacells / seconds);
  if (rung->release) rung->release();
  return samples;
}
