/* Goes at the top of a random parser, in C or C++, and logs all that its user could observe. */
#include <stdio.h>
#include <stdlib.h>

#define LOG(...) fprintf(stderr, __VA_ARGS__)

enum { most_tokens = 4096, most_actions = 1000 };

static int input[most_tokens];
static int input_length;
static int tokens_read;
static int actions_run;
static unsigned dice;
static int is_wilful; /* Whether actions interfere with the parse of this input. */

/* A line holds a seed, is_wilful, a length, and that many token codes. */
static int read_input(void) {
  if (scanf("%u %d %d", &dice, &is_wilful, &input_length) != 3) return 0;
  for (int index = 0; index < input_length; ++index) {
    if (scanf("%d", &input[index]) != 1) return 0;
  }
  tokens_read = actions_run = 0;
  return 1;
}

static int next_code(void) {
  const int code = tokens_read < input_length ? input[tokens_read] : 0;
  LOG("read %d\n", code);
  ++tokens_read;
  return code;
}

static int roll(void) {
  dice = dice * 1103515245U + 12345U;
  return is_wilful ? (int)((dice >> 16) % 64) : -1;
}

static int mix(int hash, int value) { return (hash * 31 + value) % 100003; }

#if IS_GLR
/* Some grammars need exponentially many stacks. */
#define YYMAXDEPTH 600

static int log_merge(int one, int other) {
  LOG("merge %d %d\n", one, other);
  return mix(one, other);
}

static int log_test(int value) {
  LOG("test %d\n", value);
  return value % 4 != 0;
}
#endif

#ifdef __cplusplus
/* Counts its instances, so that a value that is destroyed twice or never shows. */
struct Counted {
  Counted(int start = 0) : number(start) { ++alive; }
  Counted(const Counted& other) : number(other.number) { ++alive; }
  Counted& operator=(const Counted& other) = default;
  ~Counted() { --alive; }
  operator int() const { return number; }

  int number;
  static int alive;
};
int Counted::alive = 0;

#define FIRST(Location) (Location).begin.column
#define LAST(Location) (Location).end.column
#define LOOKAHEAD static_cast<int>(yyla.kind())
#define TOGGLE_TRACE() set_debug_level(!debug_level())
#define INTERFERE() throw syntax_error(AT_RESULT "thrown")
#else
#define FIRST(Location) (Location).first_column
#define LAST(Location) (Location).last_column
#define LOOKAHEAD yychar
#define TOGGLE_TRACE() (yydebug = !yydebug)
#define INTERFERE() (yychar = 258 + actions_run % 3)
#endif

#if WITH_LOCATIONS
#define LOG_LOCATION(Location) LOG(" @%d-%d", FIRST(Location), LAST(Location))
#define AT_RESULT yylhs.location,
#else
#define LOG_LOCATION(Location) ((void)0)
#define AT_RESULT
#endif

#if IS_GLR && defined __cplusplus
#undef TOGGLE_TRACE
#define TOGGLE_TRACE() (yydebug = !yydebug)
#undef INTERFERE
#if WITH_LOCATIONS
#define INTERFERE() throw yy::parser::syntax_error(yy::location(), "thrown")
#else
#define INTERFERE() throw yy::parser::syntax_error("thrown")
#endif
#endif
#if IS_GLR_CC
#undef LOOKAHEAD
#define LOOKAHEAD yychar
#elif LOSES_LOOKAHEADS
/* When a merge runs a deferred action again, bison's glr2.cc no longer has its lookahead. */
#undef LOOKAHEAD
#define LOOKAHEAD 0
#endif

/* Bison's manual leaves open what follows when a deferred action interferes. Only takin's parser can tell. */
#ifndef IS_DEFERRED
#define IS_DEFERRED 0
#endif

#if !WITH_TRACES
#undef TOGGLE_TRACE
#define TOGGLE_TRACE() ((void)0)
#endif

/* Not even the identity on one symbol, so a unit reduction that goes missing shows. */
#if WITH_OWN_DEFAULT_LOCATION
#define YYLLOC_DEFAULT(Current, Rhs, N)                  \
  do {                                                   \
    const int first = FIRST(YYRHSLOC(Rhs, (N) ? 1 : 0)); \
    const int last = LAST(YYRHSLOC(Rhs, N)) + 100;       \
    (Current) = YYRHSLOC(Rhs, N);                        \
    FIRST(Current) = first;                              \
    LAST(Current) = last;                                \
  } while (0)
#endif

#define FINISH_ACTION()                                                                                     \
  do {                                                                                                      \
    const int choice = roll();                                                                              \
    LOG(" lookahead %d recovering %d\n", LOOKAHEAD, YYRECOVERING());                                        \
    if (IS_DEFERRED && (actions_run >= most_actions || (choice >= 0 && choice <= 6))) LOG("unspecified\n"); \
    if (++actions_run > most_actions || choice == 0) YYABORT;                                               \
    if (choice == 1) YYACCEPT;                                                                              \
    if (choice == 2 || choice == 3) YYERROR;                                                                \
    if (choice == 4 || choice == 5) yyclearin;                                                              \
    if (choice == 6) INTERFERE();                                                                           \
    if (choice == 7 || choice == 8) TOGGLE_TRACE();                                                         \
    if (choice >= 56) yyerrok;                                                                              \
  } while (0)
