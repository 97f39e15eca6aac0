#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct {
  struct Text text;
  enum Source source;
  char* copy;
  int position;
  int file_end;
  int logs_reads;
  int fuel;
  unsigned random;
} run;

static unsigned next_random(void) {
  run.random = run.random * 1103515245u + 12345u;
  return run.random >> 16;
}

char* begin_run(int scanner, struct Text text, enum Source source) {
  const int is_read = source == small_reads || source == large_reads;
  free(run.copy);
  run.copy = calloc((size_t)text.length + 2, 1);
  memcpy(run.copy, text.bytes, (size_t)text.length);
  run.text = text;
  run.source = source;
  run.position = 0;
  run.file_end = !is_read ? 0 : text.length % 3 == 0 ? text.length / 2 : text.length;
  /* After a NUL, flex reads one byte further than it must. */
  run.logs_reads = is_read && !memchr(text.bytes, 0, (size_t)text.length);
  run.fuel = 4 * text.length + 10;
  run.random = (unsigned)text.length;
  printf("\nscanner %d\n", scanner);
  log_text("source", (int)source, text.bytes, text.length);
  fflush(stdout); /* So that a crash shows whose it was. */
  return run.copy;
}

int first_condition(void) { return run.text.first_condition; }

int read_text(char* into, int max_size) {
  /* By position, so that it does not matter when the reads come. */
  const int longest = run.text.length % 2 == 0 ? 40 : 3;
  int count = run.source == small_reads ? 1 + run.position * 7 % longest : max_size;
  if (count > max_size) count = max_size;
  if (count > run.file_end - run.position) count = run.file_end - run.position;
  memcpy(into, run.text.bytes + run.position, (size_t)count);
  run.position += count;
  if (run.logs_reads) log_numbers("read", max_size, count);
  return count;
}

int is_in_last_file(void) { return run.file_end == run.text.length; }

int wrap_text(void) {
  if (!is_reading() || is_in_last_file()) return 1;
  puts("wrap");
  run.file_end = run.text.length;
  return 0;
}

int has_fuel(void) { return run.fuel-- > 0; }

int is_reading(void) { return run.source <= large_reads; }

int one_in(int count) { return next_random() % (unsigned)count == 0; }

void log_text(const char* event, int number, const char* text, int length) {
  printf("%s %d: ", event, number);
  for (int index = 0; index < length; ++index) {
    const unsigned char byte = (unsigned char)text[index];
    if (byte >= ' ' && byte <= '~') {
      putchar(byte);
    } else {
      printf("\\%03o", byte);
    }
  }
  puts(text[length] == '\0' ? "" : " (unterminated)");
}

void log_numbers(const char* event, int first, int second) { printf("%s %d %d\n", event, first, second); }

void run_all_scanners(void);

int main(void) {
  run_all_scanners();
  return 0;
}
