// Writes a CSV file for each receiver.
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../../common/harness/draft.h"
#include "solver.h"

typedef struct {
  char chars[PATH_MAX];
} Path;

static Path path_of(const char *folder, int receiver) {
  Path path;
  if (snprintf(path.chars, PATH_MAX, "%s/rx%d.csv", folder, receiver + 1) >= PATH_MAX) {
    refuse("the output folder's name is too long");
  }
  return path;
}

void prepare_folder(const char *folder, const Input *input) {
  Path path = path_of(folder, 0);
  for (char *slash = path.chars; (slash = strchr(slash + 1, '/')); *slash = '/') {
    *slash = '\0';
    if (mkdir(path.chars, 0777) != 0 && errno != EEXIST) {
      refuse("cannot make the folder '%s': %s", path.chars, strerror(errno));
    }
  }
  for (int i = 0; i < input->receiver_count; i++) require_writable(path_of(folder, i).chars);
  path = path_of(folder, input->receiver_count);
  if (access(path.chars, F_OK) == 0) {
    fprintf(stderr, "warning: %s is not from this run, and is left as it is\n", path.chars);
  }
}

void write_traces(const char *folder, const Input *input, const Sample *samples) {
  const Model *model = &input->model;
  for (int receiver = 0; receiver < input->receiver_count; receiver++) {
    const Path path = path_of(folder, receiver);
    Draft draft;
    open_draft(&draft, path.chars);
    fputs("time,Ex,Ey,Ez,Hx,Hy,Hz\n", draft.file);
    for (int step = 0; step < model->steps; step++) {
      const float *volts = samples[(size_t)step * input->receiver_count + receiver];
      fprintf(draft.file, "%.9e", step * model->dt);
      for (int c = 0; c < COMPONENTS; c++) {
        double scale = model->spacing[c % 3] * (c < HX ? 1 : VACUUM_IMPEDANCE);
        fprintf(draft.file, ",%.7e", volts[c] / scale + 0.0);  // adding 0 turns -0 into 0
      }
      fputc('\n', draft.file);
    }
    finish_draft(&draft);
  }
  if (input->receiver_count == 0) return;
  printf("Wrote %s%s\n", path_of(folder, 0).chars,
         input->receiver_count > 1 ? text(" to rx%d.csv", input->receiver_count).chars : "");
}
