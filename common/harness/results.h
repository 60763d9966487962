// Result files; docs/results.md gives the format.
#pragma once
#include "run.h"

// Replaces the file in one step, so an interrupted run leaves the last results whole.
void write_results(const Run *run, const char *path);
