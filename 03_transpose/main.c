#include "transpose.h"

int main(int argc, char **argv) {
  const Problem *problems[] = {&copy_problem, &transpose_problem, NULL};
  return run_lesson("03_transpose", problems, argc, argv);
}
