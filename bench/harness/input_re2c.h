/* The input of a re2c scanner, in the form that re2c scans fastest: the whole text, ended by a NUL,
   with no bounds checks and no refills. */
#ifndef BENCH_INPUT_RE2C_H
#define BENCH_INPUT_RE2C_H

/* Where the next call of yylex starts. */
extern const unsigned char* input_position;

/* For actions, in a yylex with the locals `start` and `cursor`. */
#define TEXT ((const char*)start)
#define LENGTH ((size_t)(cursor - start))
#define RETURN(token) return (input_position = cursor, token)

#endif
