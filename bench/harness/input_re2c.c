#include "input_re2c.h"

#include "harness.h"

const unsigned char* input_position;

void scan_file(FILE* file, size_t size) {
  static char* text; /* Kept between passes, so that none pays for fresh pages. */
  text = resize(text, size + 1);
  text[fread(text, 1, size, file)] = '\0';
  scan_memory(text, size);
}

void scan_memory(char* text, size_t size) {
  (void)size;
  input_position = (const unsigned char*)text;
}

void finish_scan(void) {}
