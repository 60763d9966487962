// The rungs that were linked into this program.
#pragma once
#include "../problem.h"
#include "fail.h"

enum { MAX_RUNGS = 64 };

typedef struct {
  Rung rung;
  Text name;   // its file's name, without .cu
  dim3 block;  // under --sweep; otherwise zero
} NamedRung;

// Puts the rungs in order of name, checks that each is complete, and returns them.
const NamedRung *list_rungs(const Problem *const problems[], int *count);

bool rung_solves(const NamedRung *rung, const Problem *problem);

// 03_padded answers to "03_padded", "03" and "padded".
bool rung_is_called(const NamedRung *rung, const char *name);

const char *kind_name(Kind kind);
const char *math_name(Math math);
