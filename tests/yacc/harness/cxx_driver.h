/* Goes at the end of a random C++ parser: its scanner, its error reports and its main. */
using Parser = yy::parser;

#if WITH_LOCATIONS
#define IF_LOCATIONS(...) __VA_ARGS__

static yy::location next_location() {
  return {yy::position{nullptr, 1, 2 * tokens_read + 1}, yy::position{nullptr, 1, 2 * tokens_read + 2}};
}
#else
#define IF_LOCATIONS(...)
#endif

static bool has_value(int code) { return code >= 258 && code < 258 + TOKEN_COUNT; }

/* After YYerror, lalr1.cc starts the error at a stale location, and takin on purpose does not. */
static int next_comparable_code() {
  const int code = next_code();
  return code == 256 && WITH_LOCATIONS && !IS_GLR ? '?' : code;
}

#if WITH_TOKEN_CONSTRUCTORS
Parser::symbol_type yylex() {
  IF_LOCATIONS(const yy::location location = next_location();)
  const int code = next_comparable_code();
  if (has_value(code)) return Parser::symbol_type(code, Counted(tokens_read) IF_LOCATIONS(, location));
  if (code <= 0) return Parser::make_YYEOF(IF_LOCATIONS(location));
  return code == 256 ? Parser::make_YYerror(IF_LOCATIONS(location))
                     : Parser::make_YYUNDEF(IF_LOCATIONS(location));
}
#else
int yylex(Parser::value_type* value IF_LOCATIONS(, yy::location* location)) {
  IF_LOCATIONS(*location = next_location();)
  const int code = next_comparable_code();
#if WITH_VARIANTS
  if (has_value(code)) value->emplace<Counted>(tokens_read);
#else
  value->number = has_value(code) ? tokens_read : 0;
#endif
  return code;
}
#endif

void Parser::error(IF_LOCATIONS(const location_type& location, ) const std::string& message) {
  LOG_LOCATION(location);
  LOG(" %s\n", message.c_str());
}

#if WITH_CUSTOM_ERRORS
void Parser::report_syntax_error(const context& situation) const {
  symbol_kind_type expected[YYNTOKENS];
  const int count = situation.expected_tokens(expected, YYNTOKENS);
  LOG_LOCATION(situation.location());
  LOG(" unexpected %d, expected", situation.token());
  for (int index = 0; index < count; ++index) LOG(" %s", symbol_name(expected[index]));
  LOG("\n");
}
#endif

int main() {
  while (read_input()) {
    {
      Parser parser;
#if WITH_TRACES
      parser.set_debug_level(dice % 4 == 0);
#endif
      LOG("result %d\n", parser.parse());
    }
    LOG("%d values alive\n", Counted::alive);
  }
}
