// Linked into a lesson with --wrap=run_lesson, this takes the harness's place. It reads the input
// buffers from standard input. For each rung that can run, it writes the name to standard error and
// the output buffers to standard output.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../common/harness/job.h"
#include "../common/harness/options.h"

static float *address_of(const Buffer *buffer) {
  return buffer->host ? buffer->host : buffer->data;
}

static void transfer(const Job *job, Use use) {
  FOR_EACH_BUFFER(buffer, job) {
    if (buffer->use != use) continue;
    void *bytes = allocate_zeroed(1, buffer->bytes);
    if (use == INPUT) {
      if (fread(bytes, buffer->bytes, 1, stdin) != 1) fail("too little input");
      CUDA_CHECK(cudaMemcpy(address_of(buffer), bytes, buffer->bytes, cudaMemcpyDefault));
    } else {
      CUDA_CHECK(cudaMemcpy(bytes, address_of(buffer), buffer->bytes, cudaMemcpyDefault));
      fwrite(bytes, buffer->bytes, 1, stdout);
      memset(bytes, 0xff, buffer->bytes);  // so that the next rung cannot pass on this one's result
      CUDA_CHECK(cudaMemcpy(address_of(buffer), bytes, buffer->bytes, cudaMemcpyDefault));
    }
    free(bytes);
  }
}

int __wrap_run_lesson(const char *lesson, const Problem *const problems[], int argc, char **argv) {
  static Run run;
  run.lesson = lesson;
  read_options(&run, problems, argc, argv);
  Job job = describe_job(run.ladders->problem, run.ladders->shape);
  allocate_job(&job);
  transfer(&job, INPUT);
  FOR_EACH_PENDING(row, run.ladders) {
    const Rung *rung = &row->rung->rung;
    if (rung->skip && rung->skip(job.args)) continue;
    if (rung->prepare) rung->prepare(job.args);
    rung->launch(job.args, NULL);
    CUDA_CHECK(cudaDeviceSynchronize());
    if (rung->release) rung->release();
    fprintf(stderr, "%s\n", row->rung->name.chars);
    transfer(&job, OUTPUT);
  }
  free_job(&job);
  return 0;
}
