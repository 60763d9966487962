#include "draft.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fail.h"

void open_draft(Draft *draft, const char *path) {
  struct stat existing;
  if (stat(path, &existing) == 0 && !S_ISREG(existing.st_mode)) {
    refuse("cannot write '%s': it is not a regular file", path);
  }
  draft->path = path;
  if (!realpath(path, draft->destination)) snprintf(draft->destination, PATH_MAX, "%s", path);
  snprintf(draft->temporary, sizeof draft->temporary, "%s.%d.tmp", draft->destination, getpid());
  draft->file = fopen(draft->temporary, "w");
  if (!draft->file) refuse("cannot write '%s': %s", path, strerror(errno));
}

void finish_draft(Draft *draft) {
  if (ferror(draft->file) || fclose(draft->file) || rename(draft->temporary, draft->destination)) {
    int cause = errno;
    unlink(draft->temporary);
    refuse("cannot write '%s': %s", draft->path, strerror(cause));
  }
}

void require_writable(const char *path) {
  Draft draft;
  open_draft(&draft, path);
  fclose(draft.file);
  unlink(draft.temporary);
}
