/* The input layer for scanners with flex's interface. */
#include "harness.h"

void yyrestart(FILE* file);
struct yy_buffer_state* yy_scan_buffer(char* text, size_t size);
int yylex_destroy(void);

void scan_file(FILE* file, size_t size) {
  (void)size;
  yyrestart(file);
}

void scan_memory(char* text, size_t size) { yy_scan_buffer(text, size + 2); }

void finish_scan(void) { yylex_destroy(); }
