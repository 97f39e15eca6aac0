#include "symbols.h"

#include <err.h>
#include <string.h>

enum { BUCKET_BITS = 16, NAME_LIMIT = 1 << 20, STACK_LIMIT = 1 << 20, NO_SYMBOL = 0 };

struct Name {
  const char* text;
  uint32_t next_in_bucket;
  uint16_t length;
  bool is_type;
};

struct Stack {
  size_t size;
  uint32_t symbols[STACK_LIMIT];
};

static struct Name names[NAME_LIMIT];
static uint32_t name_count;
static uint32_t buckets[1 << BUCKET_BITS];

/* The symbols whose `is_type` each open scope has flipped. NO_SYMBOL starts a scope. */
static struct Stack flipped;
static struct Stack parameters;

static void push(struct Stack* stack, Symbol symbol) {
  if (stack->size == STACK_LIMIT) errx(1, "over %d names in scope", STACK_LIMIT);
  stack->symbols[stack->size++] = (uint32_t)symbol;
}

/* Samples five bytes rather than looping over all, to take little of the time being measured. */
static uint32_t* bucket_of(const char* text, size_t length) {
  const unsigned char* bytes = (const unsigned char*)text;
  const uint64_t sample = (uint64_t)length << 40 | (uint64_t)bytes[0] << 32 |
                          (uint64_t)bytes[length / 4] << 24 | (uint64_t)bytes[length / 2] << 16 |
                          (uint64_t)bytes[length * 3 / 4] << 8 | bytes[length - 1];
  return &buckets[sample * UINT64_C(0x9e3779b97f4a7c15) >> (64 - BUCKET_BITS)];
}

static uint32_t add_name(uint32_t* bucket, const char* text, size_t length) {
  if (++name_count == NAME_LIMIT) errx(1, "over %d names", NAME_LIMIT);
  if (length > UINT16_MAX) errx(1, "a name of over %d bytes", UINT16_MAX);
  names[name_count] = (struct Name){strndup(text, length), *bucket, (uint16_t)length, false};
  if (!names[name_count].text) err(1, "cannot store a name");
  return *bucket = name_count;
}

bool look_up(const char* text, size_t length, Symbol* symbol) {
  uint32_t* bucket = bucket_of(text, length);
  uint32_t found = *bucket;
  while (found != NO_SYMBOL &&
         (names[found].length != length || memcmp(names[found].text, text, length) != 0)) {
    found = names[found].next_in_bucket;
  }
  if (found == NO_SYMBOL) found = add_name(bucket, text, length);
  *symbol = found;
  return names[found].is_type;
}

void open_scope(void) { push(&flipped, NO_SYMBOL); }

void close_scope(void) {
  while (flipped.symbols[--flipped.size] != NO_SYMBOL) {
    struct Name* name = &names[flipped.symbols[flipped.size]];
    name->is_type = !name->is_type;
  }
}

void declare(Symbol symbol, bool is_type) {
  if (names[symbol].is_type == is_type) return;
  names[symbol].is_type = is_type;
  push(&flipped, symbol);
}

void note_parameter(Symbol symbol) { push(&parameters, symbol); }

void declare_parameters(void) {
  while (parameters.size > 0) declare(parameters.symbols[--parameters.size], false);
}

void forget_parameters(void) { parameters.size = 0; }
