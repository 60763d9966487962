// Starts and ends the ranks together. A rank that fails does not just leave, since the others would
// wait for it for ever. On its way out it goes to their next meeting, and tells them.
#include "../solver/team.h"

#include <limits.h>
#include <mpi.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../../common/harness/fail.h"

Team team = {.rung = "halos"};

// Ranks other than 0 keep their messages here, since most would only repeat its own.
static char *held_back;
static size_t held_bytes;

static void say_last_message(void) {
  fflush(message_file);
  if (held_bytes == 0) return;
  const char *newline = memrchr(held_back, '\n', held_bytes - 1);
  fprintf(stderr, "rank %d: %s", team.rank, newline ? newline + 1 : held_back);
}

// Of those that failed, the lowest rank speaks, and all end with its status.
static void meet_with(int status) {
  struct {
    int rank, status;
  } mine = {status ? team.rank : INT_MAX, status}, first;
  MPI_Allreduce(&mine, &first, 1, MPI_2INT, MPI_MINLOC, MPI_COMM_WORLD);
  if (first.status == 0) return;
  if (first.rank == team.rank && team.rank != 0) say_last_message();
  fflush(NULL);
  MPI_Finalize();
  _exit(first.status);
}

void meet(void) { meet_with(0); }

static void leave_team(int status, void *unused) {
  (void)unused;
  meet_with(status);
  MPI_Finalize();
}

void add_up(float *values, size_t count) {
  meet();
  MPI_Allreduce(MPI_IN_PLACE, values, (int)count, MPI_FLOAT, MPI_SUM, MPI_COMM_WORLD);
}

// The ranks on one machine take its GPUs in turn.
static void choose_device(void) {
  MPI_Comm machine;
  int place, ranks, devices = 0;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  MPI_Comm_rank(machine, &place);
  MPI_Comm_size(machine, &ranks);
  MPI_Comm_free(&machine);
  if (cudaGetDeviceCount(&devices) != cudaSuccess) devices = 1;  // open_device() will say why
  team.device = place % devices;
  team.ranks_on_device = (int)ceil_div(ranks - team.device, devices);
}

void join_team(void) {
  MPI_Init(NULL, NULL);
  MPI_Comm_rank(MPI_COMM_WORLD, &team.rank);
  MPI_Comm_size(MPI_COMM_WORLD, &team.ranks);
  if (team.rank != 0) message_file = open_memstream(&held_back, &held_bytes);
  on_exit(leave_team, NULL);
  choose_device();
}
