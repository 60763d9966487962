// For the rungs that compile a kernel for each width of filter.
#pragma once
#include "constant_filter.h"

// This goes first in a launch<WIDTH>, and steps on to the launch for the width that was asked for.
// The branch of an `if constexpr` that is not taken is not compiled, which ends the chain.
#define STEP_TO_WIDTH(launch, p, stream)                             \
  if constexpr (WIDTH < MAX_WIDTH) {                                 \
    if ((p)->width > WIDTH) return launch<WIDTH + 2>((p), (stream)); \
  }
