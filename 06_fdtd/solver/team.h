// The processes that share a run, each of which is a rank. alone.c makes a team of one, and the
// files in ../mpi/ make a larger one.
#pragma once
#include "../reader/input.h"

typedef struct {
  int rank, ranks;
  int device, ranks_on_device;
  const char *rung;  // if the team needs one of its own
} Team;

extern Team team;

typedef struct {
  Model model;  // what this rank holds
  Region own;   // what it updates, in the whole grid's coordinates
} Part;

C_FUNCTION void join_team(void);
C_FUNCTION Part my_part(const Input *input);

// Every rank must call these two in the same order. If one has failed, all the others end there.
C_FUNCTION void meet(void);
C_FUNCTION void add_up(float *values, size_t count);  // gives each rank the sums over all ranks
