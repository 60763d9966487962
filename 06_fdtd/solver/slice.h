// Copies a plane of a grid to the host, with gaps if it is larger than a picture.
#pragma once
#include "../../common/problem.h"

typedef struct {
  int pixels[2];    // across, and down
  size_t apart[2];  // from one pixel to the next, in the grid
  int row;          // from one row to the next, on the host
} Slice;

C_FUNCTION void copy_slice(const float *corner, Slice slice, float *pixels);
