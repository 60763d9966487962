#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "solver.h"

static const char usage[] =
    "usage: run_scene [-r RUNG] [-s SKETCH [-m]] FILE FOLDER; see `make scene`";

static void introduce(const Solver *solver, const Input *input, const Device *device) {
  const Model *model = &input->model;
  const double bytes = (double)device_bytes(&solver->job);
  if (*input->title) puts(input->title);
  printf("%zu x %zu x %zu cells, %d steps of %.4g s\n", model->cells[X], model->cells[Y],
         model->cells[Z], model->steps, model->dt);
  printf("%s on the %s, in %.0f MiB: %.1f bytes a cell%s\n", solver->rung->name.chars,
         device->name.chars, bytes * 0x1p-20, bytes / (double)cells_in(solver->part.own),
         team.ranks > 1 ? text(", for the first of %d ranks", team.ranks).chars : "");
  fflush(stdout);
}

static FILE *open_outputs(const char *folder, const char *sketch_path, const Input *input,
                          bool movie) {
  prepare_folder(folder, input);
  FILE *sketch = fopen(sketch_path, "wb");
  if (!sketch) refuse("cannot write '%s': %s", sketch_path, strerror(errno));
  write_sketch(sketch, input, movie);
  return sketch;
}

int main(int argc, char **argv) {
  join_team();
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
  const Device device = open_device(team.device);
  static Solver solver;
  plan_solver(&solver, &input, &device, rung);
  meet();
  if (team.rank == 0) give_warnings(&input), introduce(&solver, &input, &device);
  load_solver(&solver, &input);
  meet();

  FILE *sketch = team.rank == 0 ? open_outputs(folder, sketch_path, &input, movie) : NULL;
  Sample *samples = run_steps(&solver, &input, movie, sketch);
  if (team.rank != 0) return 0;
  write_traces(folder, &input, samples);
  free(samples);
  if (ferror(sketch) || fclose(sketch)) fail("cannot write '%s': %s", sketch_path, strerror(errno));
  return 0;
}
