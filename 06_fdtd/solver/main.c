#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "solver.h"

static const char usage[] =
    "usage: solver [-r RUNG] [-s SKETCH [-m]] FILE FOLDER; see `make scene`";

static void introduce(const Solver *solver, const Input *input, const Device *device) {
  const Model *model = &input->model;
  const double bytes = (double)device_bytes(&solver->job);
  const double cells = (double)(model->cells[X] * model->cells[Y] * model->cells[Z]);
  if (*input->title) puts(input->title);
  printf("%zu x %zu x %zu cells, %d steps of %.4g s\n", model->cells[X], model->cells[Y],
         model->cells[Z], model->steps, model->dt);
  printf("%s on the %s, in %.0f MiB: %.1f bytes a cell\n", solver->rung->name.chars,
         device->name.chars, bytes * 0x1p-20, bytes / cells);
  fflush(stdout);
}

int main(int argc, char **argv) {
  const char *rung = "", *sketch_path = "/dev/null";
  bool movie = false;
  for (int option; (option = getopt(argc, argv, "r:s:m")) != -1;) {
    if (option == 'r') rung = optarg;
    if (option == 's') sketch_path = optarg;
    if (option == 'm') movie = true;
    if (option == '?') refuse(usage);
  }
  if (argc - optind != 2 || !*argv[optind + 1]) refuse(usage);
  const char *folder = argv[optind + 1];

  // Everything that can be wrong with the scene shows before the folder is touched.
  static Input input;  // lasts as long as the program
  input = read_input(argv[optind]);
  if (movie && input.dipole_count == 0) refuse_at(0, "a movie needs a #hertzian_dipole");
  const Device device = open_device(0);
  Solver solver;
  plan_solver(&solver, &input, &device, rung);
  give_warnings(&input);
  introduce(&solver, &input, &device);
  load_solver(&solver, &input);
  prepare_folder(folder, &input);

  FILE *sketch = fopen(sketch_path, "wb");
  if (!sketch) refuse("cannot write '%s': %s", sketch_path, strerror(errno));
  write_sketch(sketch, &input, movie);
  Sample *samples = run_steps(&solver, &input, movie ? sketch : NULL);
  write_traces(folder, &input, samples);
  free(samples);
  if (input.receiver_count > 0) {
    printf("Wrote %s/rx1.csv%s\n", folder,
           input.receiver_count > 1 ? text(" to rx%d.csv", input.receiver_count).chars : "");
  }
  if (ferror(sketch) || fclose(sketch)) fail("cannot write '%s': %s", sketch_path, strerror(errno));
  return 0;
}
