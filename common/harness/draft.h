// A file that is written beside its destination and then takes its place, so that an old one is
// either kept whole or replaced whole.
#pragma once
#include <limits.h>
#include <stdio.h>

typedef struct {
  const char *path;
  char destination[PATH_MAX], temporary[PATH_MAX + 32];
  FILE *file;
} Draft;

void open_draft(Draft *draft, const char *path);
void finish_draft(Draft *draft);

// Refuses now, before any work is done, if the file could not be written.
void require_writable(const char *path);
