/* Lets one spec be built as plain C, reentrant C and a class. Include it in the last section, with REPORT
   defined as what to do after the scan. */
#if defined(yyFlexLexer)
int main() {
  yyFlexLexer().yylex();
#elif defined(YY_TYPEDEF_YY_SCANNER_T)
int main(void) {
  yyscan_t scanner;
  yylex_init(&scanner);
  yylex(scanner);
  yylex_destroy(scanner);
#else
int main(void) {
  yylex();
  yylex_destroy();
#endif
  REPORT;
  return 0;
}
