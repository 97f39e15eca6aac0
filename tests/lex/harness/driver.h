/* The last section of a random scanner: runs it on each of its `texts`, from each source. */

#define JOIN(left, right) left##right
#define RUN_FUNCTION(number) JOIN(run_scanner_, number)

#if defined(IS_CLASS)

int yyFlexLexer::yywrap() { return wrap_text(); }

namespace {
struct EchoingLexer : yyFlexLexer {
  void LexerOutput(const char* text, int length) override { fwrite(text, 1, (size_t)length, stdout); }
};
}  // namespace

static void run(struct Text text, enum Source source) {
  EchoingLexer lexer;
  if (source > large_reads) return;
  begin_run(SCANNER, text, source);
  for (int token; (token = lexer.yylex()) != 0 && has_fuel();)
    log_text("token", token, lexer.YYText(), lexer.YYLeng());
}

extern "C" void RUN_FUNCTION(SCANNER)(void);

#else

#ifdef IS_REENTRANT
#define ONLY yyscanner
#define LAST , yyscanner
int yywrap(yyscan_t yyscanner) { return (void)yyscanner, wrap_text(); }
#else
#define ONLY
#define LAST
int yywrap(void) { return wrap_text(); }
#endif

static void run(struct Text text, enum Source source) {
  char* copy = begin_run(SCANNER, text, source);
#ifdef IS_REENTRANT
  yyscan_t yyscanner;
  yylex_init(&yyscanner);
#endif
  if (source == exact_buffer) yy_scan_buffer(copy, (size_t)text.length + 2 LAST);
  if (source == copied_bytes) yy_scan_bytes(text.bytes, text.length LAST);
  if (source > large_reads) yyset_lineno(1 LAST);
  for (int token; (token = yylex(ONLY)) != 0 && has_fuel();)
    log_text("token", token, yyget_text(ONLY), yyget_leng(ONLY));
  yylex_destroy(ONLY);
}

#endif

void RUN_FUNCTION(SCANNER)(void) {
  for (size_t index = 0; index < sizeof texts / sizeof texts[0]; ++index) {
    for (int source = 0; source < source_count; ++source) run(texts[index], (enum Source)source);
  }
}
