// One rung on one case: check it, and only then time it.
#pragma once
#include "run.h"

typedef enum { CHECK_ONLY, TIME_ONCE, TIME_IN_FULL } Effort;

// `outcome` is OK, WRONG, or SKIPPED where the rung declines the case.
typedef struct {
  Status outcome;
  Timing timing;
} Trial;

// Marks the row if the rung is wrong, and leaves the row's error and note.
Trial try_rung(Run *run, Row *row, const Job *job, Effort effort);

// Waits for the device, and fails with the cause if a launch was refused or a kernel stopped.
void wait_for_rung(void);
