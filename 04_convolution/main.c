#include "convolution.h"

int main(int argc, char **argv) {
  const Problem *problems[] = {&conv1d_problem, &conv2d_problem, &separable_problem, NULL};
  return run_lesson("04_convolution", problems, argc, argv);
}
