#pragma once
#include "run.h"

// For --apply: runs rungs on the user's own data. It neither checks nor times.
void apply_to_input(Run *run);
