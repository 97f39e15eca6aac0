/* input: file */
/* As binutils' linker does: a buffer filled in by hand, and the scanner's own variables. */
%option noyywrap
%s OTHER
%%
<OTHER>[a-z]+  printf("other %s\n", yytext);
[a-z]+         { printf("%s, then '%c' and %d more\n", yytext, yy_hold_char,
                        yy_n_chars - (int)(yy_c_buf_p - YY_CURRENT_BUFFER->yy_ch_buf)); return 1; }
%%
int main(void) {
  const char text[] = "\nfirst second_and_long_enough_for_a_vector";
  YY_BUFFER_STATE buffer = (YY_BUFFER_STATE)malloc(sizeof(struct yy_buffer_state));
  int saved;
  buffer->yy_input_file = 0;
  buffer->yy_buf_size = (int)strlen(text) - 1;
  buffer->yy_ch_buf = (char*)calloc(sizeof text + 1, 1);
  memcpy(buffer->yy_ch_buf, text, sizeof text);
  buffer->yy_n_chars = (int)strlen(text);
  buffer->yy_buf_pos = buffer->yy_ch_buf + 1;
  buffer->yy_is_our_buffer = buffer->yy_at_bol = 1;
  buffer->yy_is_interactive = buffer->yy_fill_buffer = 0;
  buffer->yy_buffer_status = YY_BUFFER_NEW;
  yy_init = 0;
  yy_switch_to_buffer(buffer);
  yylex();
  yyless(1);
  saved = yy_start;
  BEGIN OTHER;
  yylex();
  yy_start = saved;
  printf("%d\n", YY_START);
  return yylex_destroy();
}
