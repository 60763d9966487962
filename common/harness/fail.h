// How the program stops when something is wrong.
#pragma once
#include <stdio.h>

#include "../rung.h"

enum { EXIT_WRONG = 1, EXIT_USAGE = 2, TEXT_BYTES = 320 };

// A short string that can be returned by value.
typedef struct {
  char chars[TEXT_BYTES];
} Text;

Text text(const char *format, ...) __attribute__((format(printf, 1, 2)));

// For bad usage, or a size that does not fit.
_Noreturn void refuse(const char *format, ...) __attribute__((format(printf, 1, 2)));

// While this is set, fail() leaves its message there and prints nothing.
extern Text *failure_note;

// Where messages go: to standard error, unless this is set.
extern FILE *message_file;
static inline FILE *messages(void) { return message_file ? message_file : stderr; }

void *allocate_zeroed(size_t count, size_t bytes);
