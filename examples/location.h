/* Where a token is, for the examples that report errors. */
#ifndef EXAMPLES_LOCATION_H
#define EXAMPLES_LOCATION_H

#include <stdio.h>

struct Position {
  long line;
  long column;
};

struct Location {
  struct Position begin;
  struct Position end;
};

/* A rule is where its symbols are. An empty rule is at the end of what precedes it. */
#define YYLLOC_DEFAULT(rule, symbols, count)                                           \
  ((rule).begin = (count) > 0 ? YYRHSLOC(symbols, 1).begin : YYRHSLOC(symbols, 0).end, \
   (rule).end = YYRHSLOC(symbols, count).end)

static inline struct Location start_of_input(void) { return (struct Location){{1, 1}, {1, 1}}; }

/* Moves the location on to the next token. A column is one UTF-8 character. */
static inline void advance(struct Location* location, const char* text, size_t length) {
  location->begin = location->end;
  for (size_t i = 0; i < length; i++) {
    if (text[i] == '\n') {
      location->end = (struct Position){location->end.line + 1, 1};
    } else if ((text[i] & 0xC0) != 0x80) {
      location->end.column++;
    }
  }
}

static inline void report(const char* file, const struct Location* location, const char* message) {
  fprintf(stderr, "%s:%ld:%ld: error: %s\n", file, location->begin.line, location->begin.column, message);
}

#endif
