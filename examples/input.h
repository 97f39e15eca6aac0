/* The command line that all examples share: their own operands, then an optional file. */
#ifndef EXAMPLES_INPUT_H
#define EXAMPLES_INPUT_H

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

struct Input {
  const char* name;
  FILE* file;
};

/* Opens the file that is named, or takes standard input if none is. */
static inline struct Input open_input(int path_count, char** paths) {
  if (path_count < 1) return (struct Input){"<stdin>", stdin};
  if (path_count > 1) errx(EXIT_FAILURE, "%s: only one file can be read", paths[1]);

  FILE* file = fopen(paths[0], "rb");
  /* A folder opens like a file, and fails only when it is read. */
  if (file) ungetc(getc(file), file);
  if (!file || ferror(file)) err(EXIT_FAILURE, "%s", paths[0]);
  return (struct Input){paths[0], file};
}

#endif
