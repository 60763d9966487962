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

// The ranks on one machine take its GPUs in turn. A launcher may show each rank different ones
// under the same numbers, so it takes a GPU's unique name to tell who shares it.
static void choose_device(void) {
  MPI_Comm machine;
  int place, ranks, devices;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  MPI_Comm_rank(machine, &place);
  MPI_Comm_size(machine, &ranks);
  struct cudaDeviceProp gpu = {0};
  if (cudaGetDeviceCount(&devices) == cudaSuccess) {  // if not, open_device() will say why
    team.device = place % devices;
    cudaGetDeviceProperties(&gpu, team.device);
  }
  cudaUUID_t *all = allocate_zeroed(ranks, sizeof *all);
  MPI_Allgather(&gpu.uuid, sizeof *all, MPI_BYTE, all, sizeof *all, MPI_BYTE, machine);
  for (int i = 0; i < ranks; i++) team.ranks_on_device += !memcmp(&all[i], &gpu.uuid, sizeof *all);
  free(all);
  MPI_Comm_free(&machine);
}

void join_team(void) {
  MPI_Init(NULL, NULL);
  MPI_Comm_rank(MPI_COMM_WORLD, &team.rank);
  MPI_Comm_size(MPI_COMM_WORLD, &team.ranks);
  if (team.rank != 0) message_file = open_memstream(&held_back, &held_bytes);
  on_exit(leave_team, NULL);
  choose_device();

  // Started by another MPI's launcher, each copy takes itself for the only one.
  const char *wanted = getenv("NP");
  if (wanted && strtol(wanted, NULL, 10) != team.ranks) {
    refuse("NP is %.9s, but this team has %d: MPIRUN and MPICC must be of the same MPI", wanted,
           team.ranks);
  }
}
