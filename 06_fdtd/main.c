#include "problems.h"

const Option steps_option = {
    .name = "steps",
    .help = "how many time steps to take",
    .max = 1000000,
    .trials = {2, 1, 3, 4},
};

int main(int argc, char **argv) {
  const Problem *problems[] = {&fdtd2d_problem, &fdtd3d_problem, &scene_problem, NULL};
  return run_lesson("06_fdtd", problems, argc, argv);
}
