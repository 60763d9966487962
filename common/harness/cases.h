// Cases: reading them, writing them, and the small awkward ones that every rung must get right.
#pragma once
#include "../problem.h"
#include "fail.h"

int dimensions(const Problem *problem);

// Reads a --size into size[] and returns false if it has the wrong number of extents.
// Text that is no size at all is refused.
bool parse_size(const char *argument, const Problem *problem, size_t size[3]);
bool is_too_small(const Problem *problem, Case shape);

int parse_integer(const char *option, const char *argument, int min, int max);

Text size_text(const Problem *problem, Case shape);    // "8192x8192"
Text option_text(const Problem *problem, Case shape);  // "filter=7", or empty
Text case_text(const Problem *problem, Case shape);    // both

// Returns false when `number` is past the last one.
bool small_case(const Problem *problem, int number, Case *shape);

// The same case with its largest extent halved, `times` times over.
Case halved(const Problem *problem, Case shape, int times);
