// Keeps scanning linear where backing up would make it quadratic (Reps, "Maximal-munch" tokenization in
// linear time, 1998). A scan that has gone far past its last match leaves behind the states it was in; a
// later scan that is in the same state at the same place must fail too, and stops there.

/* Pairs of a place and a state from which no rule can match, in a hash table after three header cells. Only
   every sixteenth place is kept, and only before yy_failures_end. Scans that back up a short way leave
   nothing. */
#define YY_FAILURE_STRIDE 16
#define YY_LONG_BACK_UP 32
enum { yy_failure_capacity, yy_failure_count, yy_first_trusted_failure, yy_failure_cells };

#define YY_MAY_HAVE_FAILED(position) YY_RARELY((position) < YY_G(yy_failures_end))
#define YY_FORGET_FAILURES() (YY_G(yy_failures_end) = YY_BUFFER_START)

/* Text that comes back from an action may have been edited. */
#define YY_DISTRUST_FAILURES_BEFORE(position)                                   \
  if (YY_RARELY(YY_G(yy_failures)) &&                                           \
      YY_G(yy_failures)[yy_first_trusted_failure] < (position)-YY_BUFFER_START) \
  YY_G(yy_failures)[yy_first_trusted_failure] = (int)((position)-YY_BUFFER_START)

/* The cell that holds the pair, or the free one where it belongs. */
static int* yy_failure_cell(int* yy_table, int yy_place, int yy_state) {
  size_t yy_index = (size_t)(yy_place / YY_FAILURE_STRIDE) * 3 + (size_t)yy_state * 2654435761u;
  for (;; yy_index += 2 * (size_t)yy_state + 1) {
    int* yy_cell = yy_table + yy_failure_cells + 2 * (yy_index & ((size_t)yy_table[yy_failure_capacity] - 1));
    if (yy_cell[1] == 0 || (yy_cell[0] == yy_place && yy_cell[1] == yy_state)) return yy_cell;
  }
}

static int yy_has_failed(int* yy_table, int yy_place, int yy_state) {
  return yy_place % YY_FAILURE_STRIDE == 0 && yy_place >= yy_table[yy_first_trusted_failure] &&
         yy_failure_cell(yy_table, yy_place, yy_state)[1] != 0;
}

static void yy_add_failure(int* yy_table, int yy_place, int yy_state) {
  int* yy_cell = yy_failure_cell(yy_table, yy_place, yy_state);
  yy_table[yy_failure_count] += yy_cell[1] == 0;
  yy_cell[0] = yy_place;
  yy_cell[1] = yy_state;
}

/* Returns the table, or a larger one in its place, with room for more pairs. Without memory there is no
   table, and the scanner is only slower. */
static int* yy_reserve_failures(int* yy_old, int yy_more YY_LAST_PARAM) {
  const int yy_old_capacity = yy_old ? yy_old[yy_failure_capacity] : 0;
  const int yy_needed = yy_more + (yy_old ? yy_old[yy_failure_count] : 0);
  int yy_capacity = 16;
  int* yy_table = NULL;
  int yy_index;
  if (yy_needed <= yy_old_capacity / 2) return yy_old;
  if (yy_needed < INT_MAX / 64) {
    size_t yy_size;
    while (yy_capacity / 2 < yy_needed) yy_capacity *= 2;
    yy_size = (yy_failure_cells + 2 * (size_t)yy_capacity) * sizeof(int);
    yy_table = (int*)yyalloc(yy_size YY_LAST_ARG);
    if (yy_table) memset(yy_table, 0, yy_size);
  }
  if (yy_table) {
    yy_table[yy_failure_capacity] = yy_capacity;
    if (yy_old) yy_table[yy_first_trusted_failure] = yy_old[yy_first_trusted_failure];
    for (yy_index = 0; yy_index < yy_old_capacity; ++yy_index) {
      const int* yy_cell = yy_old + yy_failure_cells + 2 * yy_index;
      if (yy_cell[1] != 0) yy_add_failure(yy_table, yy_cell[0], yy_cell[1]);
    }
  }
  if (yy_old) yyfree(yy_old YY_LAST_ARG);
  return yy_table;
}

/* Notes that a scan in `yy_state` at `yy_from` reached `yy_to` without another match. */
static void yy_remember_failure(int** yy_table, char** yy_table_end, char* yy_buffer, int yy_state,
                                const char* yy_from, char* yy_to YY_LAST_PARAM) {
  if (*yy_table && *yy_table_end <= yy_from) {
    yyfree(*yy_table YY_LAST_ARG);
    *yy_table = NULL;
  }
  *yy_table = yy_reserve_failures(*yy_table, (int)(yy_to - yy_from) / YY_FAILURE_STRIDE + 1 YY_LAST_ARG);
  if (!*yy_table) {
    *yy_table_end = yy_buffer;
    return;
  }
  while (yy_from < yy_to) {
    yy_state = yy_step(yy_state, *yy_from++);
    if ((yy_from - yy_buffer) % YY_FAILURE_STRIDE == 0)
      yy_add_failure(*yy_table, (int)(yy_from - yy_buffer), yy_state);
  }
  if (*yy_table_end < yy_to) *yy_table_end = yy_to;
}
