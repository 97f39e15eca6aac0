/* A benchmark program is main.c, one job, and the input layer that suits its scanner. */
#ifndef BENCH_HARNESS_H
#define BENCH_HARNESS_H

#include <stddef.h>
#include <stdio.h>

/* The job: one pass over the input. Returns 0 unless the input was refused. */
int run_pass(void);

/* The input layer. Two NULs follow the `size` bytes of `text`. */
void scan_file(FILE* file, size_t size);
void scan_memory(char* text, size_t size);
void finish_scan(void);

/* realloc that ends the program when memory runs out. */
void* resize(void* block, size_t size);

#endif
