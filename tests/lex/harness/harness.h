/* What random scanners call, so that everything they do shows in one log. Each includes this in its
   definitions section, with its own number in SCANNER. */
#ifndef HARNESS_H
#define HARNESS_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

struct Text {
  const char* bytes;
  int length;
  int first_condition;
};

enum Source { small_reads, large_reads, exact_buffer, copied_bytes, source_count };

/* Returns the text in a block of its exact size and two NULs, which lives until the next call. */
char* begin_run(int scanner, struct Text text, enum Source source);
int first_condition(void);
int read_text(char* into, int max_size);
/* A text that is read arrives as two files. */
int wrap_text(void);
int is_in_last_file(void);
/* False once a run has gone on for so long that its actions must be feeding it. */
int has_fuel(void);
/* Whether the text comes through read_text, and not from a string. */
int is_reading(void);
/* The same sequence in every run. */
int one_in(int count);
void log_text(const char* event, int number, const char* text, int length);
void log_numbers(const char* event, int first, int second);

#ifdef __cplusplus
}
#endif

#define YY_USER_INIT BEGIN(first_condition())
#define YY_INPUT(into, result, max_size) (result) = read_text(into, max_size)
#define LOG(rule)                               \
  do {                                          \
    if (!has_fuel()) return 0;                  \
    log_text("rule", rule, yytext, yyleng);     \
    log_numbers("line, state", LINE, YY_START); \
  } while (0)

/* flex can lose its place once input() has met the end of a string, or has begun a new file. */
#define TAKE_BYTE(call)                                                             \
  do {                                                                              \
    const int was_in_last_file = is_in_last_file();                                 \
    const int byte = call;                                                          \
    log_numbers("input", byte, 0);                                                  \
    if (is_reading() ? is_in_last_file() != was_in_last_file : byte == 0) return 0; \
  } while (0)

#endif
