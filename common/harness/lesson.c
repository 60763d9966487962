// Where a lesson's program starts. A kernel that faults ruins CUDA for the rest of its process, so
// the work is done in a child process. If that dies, the rung is marked and a new child carries on.
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "apply.h"
#include "climb.h"
#include "draft.h"
#include "options.h"
#include "progress.h"
#include "results.h"

// Returns how the child ended, as waitpid() gives it.
static int climb_in_child(Run *run) {
  fflush(stdout);
  pid_t child = fork();
  if (child == 0) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);  // do not outlive a parent that was killed
#endif
    climb(run);
    exit(0);
  }
  int ending;
  if (child < 0 || waitpid(child, &ending, 0) < 0) fail("cannot run a child: %s", strerror(errno));
  // The output's reader has left, as `head` does. No rung is to blame.
  if (WIFSIGNALED(ending) && WTERMSIG(ending) == SIGPIPE) raise(SIGPIPE);
  return ending;
}

static Text describe_ending(int ending) {
  return WIFSIGNALED(ending) ? text("the program crashed: %s", strsignal(WTERMSIG(ending)))
                             : text("the program exited with status %d", WEXITSTATUS(ending));
}

static int count_rows(const Run *run, Status status) {
  int count = 0;
  for (const Ladder *ladder = run->ladders; ladder < run->ladders + run->ladder_count; ladder++) {
    for (int i = 0; i < ladder->row_count; i++) count += ladder->rows[i].status == status;
  }
  return count;
}

int run_lesson(const char *lesson, const Problem *const problems[], int argc, char **argv) {
  // The child writes what it finds into memory that it shares with this process.
  Run *run = mmap(NULL, sizeof *run, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  if (run == MAP_FAILED) fail("the host has no memory left");
  run->lesson = lesson;
  read_options(run, problems, argc, argv);
  progress_is_hidden = run->quiet;
  if (run->apply) {
    apply_to_input(run);
    return 0;
  }
  if (run->csv && !*run->csv) refuse("--csv needs a file name");
  if (run->csv) require_writable(run->csv);

  int ending = climb_in_child(run);
  for (; run->running; ending = climb_in_child(run)) {
    Row *row = run->running;
    row->status = FAILED;
    if (!row->note.chars[0]) row->note = describe_ending(ending);
    run->running = NULL;
  }
  if (WIFSIGNALED(ending)) fail("%s", describe_ending(ending).chars);
  if (WEXITSTATUS(ending) != 0) return WEXITSTATUS(ending);  // the child has said why

  if (run->csv) write_results(run, run->csv);
  int wrong = count_rows(run, WRONG), failed = count_rows(run, FAILED);
  if ((wrong || failed) && run->quiet) return EXIT_WRONG;
  if (wrong || failed) fail("%s: %d wrong, %d failed", lesson, wrong, failed);
  if (count_rows(run, OK) == 0) fail("%s: no rung ran, so nothing was checked", lesson);
  return 0;
}
