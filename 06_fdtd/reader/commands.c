#include "commands.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../common/harness/fail.h"

enum { MAX_FILE_MIB = 16, MAX_COMMANDS = 100000, MAX_WARNINGS = 20 };

#define BLANKS " \t\f\v"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

static const char *file_name;

static void report(int line, const char *kind, const char *format, va_list arguments) {
  fprintf(messages(), "%s%s: %s: ", file_name, line ? text(":%d", line).chars : "", kind);
  vfprintf(messages(), format, arguments);
  fputc('\n', messages());
}

void refuse_at(int line, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(line, "error", format, arguments);
  va_end(arguments);
  exit(EXIT_USAGE);
}

void warn_at(int line, const char *format, ...) {
  static int count;
  va_list arguments;
  va_start(arguments, format);
  if (count < MAX_WARNINGS) report(line, "warning", format, arguments);
  if (count++ == MAX_WARNINGS) fputs("Further warnings are left out.\n", messages());
  va_end(arguments);
}

static char *read_text(const char *path) {
  const size_t most = (size_t)MAX_FILE_MIB << 20;
  char *contents = allocate_zeroed(most + 2, 1);
  FILE *file = fopen(path, "rb");
  size_t length = file ? fread(contents, 1, most + 1, file) : 0;
  if (!file || ferror(file)) refuse_at(0, "cannot read it: %s", strerror(errno));
  fclose(file);
  if (length > most) refuse_at(0, "a scene may have at most %d MiB", MAX_FILE_MIB);
  if (strlen(contents) < length) refuse_at(1, "this is UTF-16, or not text; save it as UTF-8");
  for (size_t i = 0; i < length; i++) {
    if (strncmp(&contents[i], NO_BREAK_SPACE, 2) == 0) contents[i] = contents[i + 1] = ' ';
  }
  return contents;
}

// Cuts off the first line, whichever way it ends, and returns the rest.
static char *cut_line(char *line) {
  char *end = line + strcspn(line, "\r\n");
  size_t ending = strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0';
  *end = '\0';
  return end + ending;
}

Command *read_commands(const char *path, void (*on_label)(const char *word, int line)) {
  file_name = path;
  Command *commands = allocate_zeroed(MAX_COMMANDS + 1, sizeof *commands);
  char *next = read_text(path);
  for (int line = 1, count = 0; *next; line++) {
    char *start = next;
    next = cut_line(start);
    while (strncmp(start, BYTE_ORDER_MARK, 3) == 0) start += 3;
    char *name = start + strspn(start, BLANKS);
    char *colon = name + strcspn(name, ":" BLANKS);
    bool has_colon = *colon == ':';
    *colon = '\0';
    if (name[0] != '#' || name[1] == '#') {
      if (has_colon && name[0] != '#') on_label(name, line);
      continue;
    }
    if (!name[1]) refuse_at(line, "no command follows the #; a comment starts with ##");
    if (!has_colon) refuse_at(line, "'%.40s' needs a colon right after it", name);
    if (name != start) refuse_at(line, "'%.40s' is indented; a command starts its line", name);
    if (count == MAX_COMMANDS) refuse_at(line, "a scene may have at most %d commands", count);
    commands[count++] = (Command){.line = line, .name = name, .rest = colon + 1};
  }
  return commands;
}

static bool has_a_form_of(const char *usage, int count) {
  for (int words = 1;; usage++) {
    if (*usage == ' ') words++;
    if (*usage != '|' && *usage != '\0') continue;
    if (words == count || *usage == '\0') return words == count;
    words = 1;
  }
}

void split_into(Command *c, const char *usage) {
  for (char *word = strtok(c->rest, BLANKS); word && c->word_count <= MAX_WORDS;
       word = strtok(NULL, BLANKS)) {
    if (strncmp(word, "##", 2) == 0) refuse_at(c->line, "'##': a comment needs a line of its own");
    c->words[c->word_count++] = word;
  }
  if (has_a_form_of(usage, c->word_count)) return;
  for (int fewer = c->word_count - 1; fewer > 0 && !strchr(usage, '|'); fewer--) {
    if (!has_a_form_of(usage, fewer)) continue;
    refuse_at(c->line, "'%.40s' is one value too many: write %s: %s", c->words[fewer], c->name,
              usage);
  }
  refuse_at(c->line, "%s has the wrong number of values: write %s: %s, with blanks between them",
            c->name, c->name, usage);
}

bool is_whole(const char *word) {
  word += *word == '+' || *word == '-';
  return word[strspn(word, "0123456789")] == '\0';
}

double number(const Command *c, int word) {
  const char *digits = c->words[word];
  if (strchr(digits, ',')) {
    refuse_at(c->line, "'%.40s' has a comma: use a decimal point, and blanks between values",
              digits);
  }
  char *end;
  double value = strtod(digits, &end);
  if (*end || !isfinite(value) || strpbrk(digits, "xX")) {
    refuse_at(c->line, "'%.40s' is not a finite number, such as 0.002 or 2e-3", digits);
  }
  return value;
}

double number_within(const Command *c, int word, const char *what, double least, double most) {
  double value = number(c, word);
  if (value >= least && value <= most) return value;
  refuse_at(c->line, "%s is '%.40s', but must be from %g to %g", what, c->words[word], least, most);
}
