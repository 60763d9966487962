#include "../common/problem.h"

extern const Problem derivative_x_problem, derivative_y_problem, derivative_z_problem;
extern const Problem heat2d_problem, heat3d_problem;

int main(int argc, char **argv) {
  const Problem *problems[] = {&derivative_x_problem, &derivative_y_problem, &derivative_z_problem,
                               &heat2d_problem,       &heat3d_problem,       NULL};
  return run_lesson("05_finite_difference", problems, argc, argv);
}
