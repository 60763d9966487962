#include "cases.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Kernels keep rows and columns in an int, with room to step past the edge. The limit on the
// product keeps every count of bytes far from overflow.
#define MAX_EXTENT (1ULL << 30)
#define MAX_PRODUCT 0x1p48

int dimensions(const Problem *problem) {
  int count = 1;
  for (const char *c = problem->axes; *c; c++) count += *c == 'x';
  return count;
}

bool parse_size(const char *argument, const Problem *problem, size_t size[3]) {
  int count = 0, wanted = dimensions(problem);
  char *end = NULL;
  do {
    const char *start = end ? end + 1 : argument;
    size_t extent = strtoull(start, &end, 10);
    if (!isdigit((unsigned char)*start) || extent == 0 || (*end && *end != 'x')) {
      refuse("--size '%s' is not %s in whole numbers of 1 or more", argument, problem->axes);
    }
    if (count == wanted) return false;
    size[count++] = extent;
  } while (*end);
  if (count != 1 && count != wanted) return false;

  double product = 1;
  for (int i = 0; i < wanted; i++) {
    if (count == 1) size[i] = size[0];
    product *= (double)size[i];
    if (!problem->any_length && size[i] > MAX_EXTENT) {
      refuse("--size '%s' is too large: the limit on each extent is 2^30", argument);
    }
  }
  if (product > MAX_PRODUCT) {
    refuse("--size '%s' is too large: the limit on the product of the extents is 2^48", argument);
  }
  return true;
}

bool is_too_small(const Problem *problem, Case shape) {
  bool too_small = false;
  for (int i = 0; i < dimensions(problem); i++) too_small |= shape.size[i] < problem->min_extent;
  return too_small;
}

int parse_integer(const char *option, const char *argument, int min, int max) {
  char *end;
  long value = strtol(argument, &end, 10);
  if (end == argument || *end || value < min || value > max) {
    refuse("--%s '%s' is not a whole number from %d to %d", option, argument, min, max);
  }
  return (int)value;
}

Text size_text(const Problem *problem, Case shape) {
  Text size = text("%zu", shape.size[0]);
  for (int i = 1; i < dimensions(problem); i++) size = text("%sx%zu", size.chars, shape.size[i]);
  return size;
}

Text option_text(const Problem *problem, Case shape) {
  return problem->option ? text("%s=%d", problem->option->name, shape.option) : (Text){""};
}

Text case_text(const Problem *problem, Case shape) {
  return text("%s%s%s", size_text(problem, shape).chars, problem->option ? " " : "",
              option_text(problem, shape).chars);
}

// Extents on both sides of a warp, at each remainder modulo 4, and longer than a block's tile.
// The option takes its four trial values in turn, so the smaller shapes are in the last column.
enum { SMALL_CASES = 12 };
// clang-format off
static const size_t small_sizes[3][SMALL_CASES][3] = {
    {{1},          {2},          {3},          {31},
     {32},         {33},         {100},        {1001},
     {1024},       {1026},       {4099},       {10007}},
    {{1, 1},       {100, 100},   {35, 79},     {2, 2},
     {32, 32},     {3, 1030},    {33, 31},     {31, 33},
     {1, 100},     {130, 67},    {431, 3},     {100, 1}},
    {{1, 1, 1},    {35, 79, 19}, {3, 3, 431},  {2, 2, 2},
     {32, 32, 32}, {33, 31, 2},  {31, 2, 33},  {1, 33, 31},
     {2, 100, 1},  {130, 134, 3}, {1030, 3, 4}, {100, 1, 5}},
};
// clang-format on

bool small_case(const Problem *problem, int number, Case *shape) {
  if (problem->small_cases) {
    *shape = problem->small_cases[number];
    return shape->size[0] > 0;
  }
  if (number >= SMALL_CASES) return false;
  memcpy(shape->size, small_sizes[dimensions(problem) - 1][number], sizeof shape->size);
  shape->option = problem->option ? problem->option->trials[number % 4] : 0;
  return true;
}

Case halved(const Problem *problem, Case shape, int times) {
  for (int i = 0; i < times; i++) {
    size_t *largest = shape.size;
    for (int axis = 1; axis < dimensions(problem); axis++) {
      if (shape.size[axis] >= *largest) largest = &shape.size[axis];
    }
    *largest = ceil_div(*largest, 2);
    if (*largest < problem->min_extent) *largest = problem->min_extent;
  }
  return shape;
}
