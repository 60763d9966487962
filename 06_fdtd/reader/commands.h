// A scene file as a list of commands, and the words of a command as values.
#pragma once
#include <stdbool.h>

enum { MAX_WORDS = 8 };

typedef struct {
  int line;
  const char *name;  // with its #, without its colon
  char *rest;        // of the line, until split_into() is called
  const char *words[MAX_WORDS + 1];
  int word_count;
} Command;

// The list ends with a command that has no name. on_label() sees each comment that starts "word:".
Command *read_commands(const char *path, void (*on_label)(const char *word, int line));

// Both name the file that was read, and the line unless it is 0.
void refuse_at(int line, const char *format, ...) __attribute__((format(printf, 2, 3), noreturn));
void warn_at(int line, const char *format, ...) __attribute__((format(printf, 2, 3)));

// `usage` names the values, as in "x y z radius material". If it has two forms, | parts them.
void split_into(Command *command, const char *usage);

bool is_whole(const char *word);
double number(const Command *command, int word);
double number_within(const Command *command, int word, const char *what, double least, double most);
