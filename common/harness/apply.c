// Standard input holds the input buffers as raw floats, without padding, as many times over as the
// user likes. For each set and each rung, the output buffers go to standard output in the same
// form, and the rung's name to standard error.
#include "apply.h"

#include <stdio.h>
#include <stdlib.h>

#include "job.h"
#include "sizing.h"
#include "trial.h"

static void move_buffer(const Buffer *buffer) {
  size_t rows = buffer->rows, pitch = buffer->bytes / rows,
         row_bytes = buffer->cols * sizeof(float);
  char *place = (char *)(buffer->host ? buffer->host : buffer->data);
  char *copy = allocate_zeroed(1, buffer->bytes);
  if (buffer->use == OUTPUT) CUDA_CHECK(cudaMemcpy(copy, place, buffer->bytes, cudaMemcpyDefault));
  for (char *row = copy; row < copy + buffer->bytes; row += pitch) {
    if (buffer->use == OUTPUT) {
      if (fwrite(row, row_bytes, 1, stdout) != 1) fail("cannot write to standard output");
    } else if (fread(row, row_bytes, 1, stdin) != 1) {
      refuse("the input ends inside '%s', which needs %zu floats", buffer->name,
             rows * buffer->cols);
    }
  }
  if (buffer->use == INPUT) CUDA_CHECK(cudaMemcpy(place, copy, buffer->bytes, cudaMemcpyDefault));
  free(copy);
}

static void move_buffers(const Job *job, Use use) {
  FOR_EACH_BUFFER(buffer, job) {
    if (buffer->use == use) move_buffer(buffer);
  }
}

static bool apply_rung(const NamedRung *named, const Job *job) {
  const Rung *rung = &named->rung;
  if (rung->skip && rung->skip(job->args)) return false;
  FOR_EACH_BUFFER(buffer, job) {
    if (buffer->use == OUTPUT) poison_buffer(job, buffer);
  }
  if (rung->prepare) rung->prepare(job->args);
  rung->launch(job->args, rung_stream());
  wait_for_rung();
  if (rung->release) rung->release();
  fprintf(stderr, "%s\n", named->name.chars);
  move_buffers(job, OUTPUT);
  return true;
}

void apply_to_input(Run *run) {
  Ladder *ladder = run->ladders;
  if (run->ladder_count != 1 || !ladder->size_given) refuse("--apply needs --problem and --size");
  Device device = open_device(run->device_number);
  complete_case(ladder, &device);
  Job job = describe_job(ladder->problem, ladder->shape);
  allocate_job(&job);
  do {
    move_buffers(&job, INPUT);
    int ran = 0;
    FOR_EACH_PENDING(row, ladder) ran += apply_rung(row->rung, &job);
    if (!ran) fail("no rung that was asked for can run this case here");
  } while (ungetc(getchar(), stdin) != EOF);
  if (fflush(stdout)) fail("cannot write to standard output");
  free_job(&job);
}
