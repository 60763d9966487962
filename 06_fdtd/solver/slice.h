// Copies a plane of a grid to the host, with gaps if it is larger than a picture.
#pragma once
#include "../../common/problem.h"

typedef struct {
  int width, height;
  size_t across, down;  // from one pixel to the next, in floats
} Slice;

C_FUNCTION void copy_slice(const float *corner, Slice slice, float *pixels);
