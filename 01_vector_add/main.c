#include "../common/problem.h"

extern const Problem add_problem, add_sub_problem, transfer_problem;

int main(int argc, char **argv) {
  const Problem *problems[] = {&add_problem, &add_sub_problem, &transfer_problem, NULL};
  return run_lesson("01_vector_add", problems, argc, argv);
}
