// Loads the tables from a file in the format of flex's manual. All numbers in it are big-endian.

#define YYTABLES_NAME SKEL_EXPR(tables_name)
#define YY_TABLES_MAGIC 0xF13C57B1u

/* The scanner's constants are tied to its own tables, so it knows their sizes and sums and takes no others.
 */
static const struct {
  int** yy_home; /* Null if the table is built in, and only to be checked. */
  uint32_t yy_length;
  uint32_t yy_checksum;
} yy_table_list[] = {
    // clang-format off
    SKEL_BLOCK(table_list)
    // clang-format on
};
#define YY_TABLE_COUNT (sizeof yy_table_list / sizeof yy_table_list[0])

/* The end of the file shows in feof(). */
static uint32_t yy_read_number(FILE* yy_file, uint32_t yy_width) {
  uint32_t yy_number = 0;
  for (; yy_width > 0; --yy_width) yy_number = yy_number << 8 | (unsigned char)getc(yy_file);
  return yy_number;
}

static void yy_skip_bytes(FILE* yy_file, uint32_t yy_count) {
  while (yy_count > 0 && getc(yy_file) != EOF) --yy_count;
}

/* Reads a string through its NUL, counts its bytes, and tells whether it is the expected one. */
static int yy_read_string(FILE* yy_file, const char* yy_expected, uint32_t* yy_consumed) {
  int yy_same = 1;
  int yy_byte;
  do {
    yy_byte = getc(yy_file);
    ++*yy_consumed;
    yy_same = yy_same && yy_byte == (unsigned char)*yy_expected++;
  } while (yy_byte > 0);
  return yy_same;
}

/* A file may hold the sets of many scanners. This stops after the header of ours. */
static int yy_find_table_set(FILE* yy_file) {
  while (yy_read_number(yy_file, 4) == YY_TABLES_MAGIC) {
    const uint32_t yy_header_size = yy_read_number(yy_file, 4);
    const uint32_t yy_set_size = yy_read_number(yy_file, 4);
    uint32_t yy_consumed = 14;
    int yy_is_ours;
    yy_skip_bytes(yy_file, 2);
    yy_read_string(yy_file, "", &yy_consumed);
    yy_is_ours = yy_read_string(yy_file, YYTABLES_NAME, &yy_consumed);
    yy_skip_bytes(yy_file, (yy_is_ours ? yy_header_size : yy_set_size) - yy_consumed);
    if (yy_is_ours) return 1;
  }
  return 0;
}

static int yy_load_table(FILE* yy_file, size_t yy_index YY_LAST_PARAM) {
  const uint32_t yy_length = yy_table_list[yy_index].yy_length;
  const uint32_t yy_id = yy_read_number(yy_file, 2);
  const uint32_t yy_width = yy_read_number(yy_file, 2);
  int* yy_values = NULL;
  uint32_t yy_checksum = 0;
  uint32_t yy_cell;
  YY_DECLARE_GUTS
  yy_skip_bytes(yy_file, 4);
  if (yy_id != yy_index + 1 || yy_width > 4 || yy_read_number(yy_file, 4) != yy_length) return 0;
  if (yy_table_list[yy_index].yy_home) {
    yy_values = *yy_table_list[yy_index].yy_home = (int*)yy_resize(NULL, yy_length, sizeof(int) YY_LAST_ARG);
    if (!yy_values) return 0;
  }
  for (yy_cell = 0; yy_cell < yy_length; ++yy_cell) {
    const uint32_t yy_value = yy_read_number(yy_file, yy_width);
    yy_checksum = yy_checksum * 16777619u + yy_value;
    if (yy_values) yy_values[yy_cell] = (int)yy_value;
  }
  yy_skip_bytes(yy_file, (0u - (12 + yy_length * yy_width)) % 8);
  return yy_checksum == yy_table_list[yy_index].yy_checksum && !feof(yy_file) && !ferror(yy_file);
}

int yytables_destroy(YY_ONLY_PARAM) {
  size_t yy_index;
  for (yy_index = 0; yy_index < YY_TABLE_COUNT; ++yy_index) {
    int** yy_home = yy_table_list[yy_index].yy_home;
    if (!yy_home) continue;
    YY_FREE_IF_ANY(*yy_home);
    *yy_home = NULL;
  }
  return 0;
}

int yytables_fload(FILE* yy_file YY_LAST_PARAM) {
  size_t yy_index = 0;
  yytables_destroy(YY_ONLY_ARG);
  if (!yy_find_table_set(yy_file)) return -1;
  while (yy_index < YY_TABLE_COUNT && yy_load_table(yy_file, yy_index YY_LAST_ARG)) ++yy_index;
  if (yy_index == YY_TABLE_COUNT) return 0;
  yytables_destroy(YY_ONLY_ARG);
  return -1;
}
