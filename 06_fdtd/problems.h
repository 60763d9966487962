// The lesson's problems, and what they have in common.
#pragma once
#include "../common/problem.h"

// Errors are measured against 1, the size of the starting fields. A step rounds five times in H and
// five in E, on values of about 3 at most, and a stable scheme does not amplify old errors.
#define STEP_TOLERANCE (30.0 * ROUNDOFF)

extern const Option steps_option;
extern const Problem fdtd2d_problem, fdtd3d_problem, scene_problem;
