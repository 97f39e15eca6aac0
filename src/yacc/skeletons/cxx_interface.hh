// What a C++ parser offers to the rest of the program: its header, or the same text inside the parser.
SKEL_BLOCK(code_requires)

#include <cstdlib>
#include <iostream>
#include <new>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>
#if SKEL_ASSERT
#include <cassert>
#include <typeinfo>
#ifndef SKEL_EXPR(YY_ASSERT)
#define SKEL_EXPR(YY_ASSERT) assert
#endif
#endif

SKEL_INCLUDE(cxx_portability.hh)
SKEL_INCLUDE(debug_switch.h)

#if SKEL_LOCATION_FILE
#include SKEL_EXPR(location_include)
#elif SKEL_LOCATIONS && !SKEL_OWN_LOCATION_TYPE
SKEL_INCLUDE(cxx_location.hh)
#endif

SKEL_BLOCK(open_namespace)
class SKEL_EXPR(parser) {
 public:
#if SKEL_LOCATIONS && SKEL_OWN_LOCATION_TYPE
  typedef SKEL_EXPR(location_type) location_type;
#elif SKEL_LOCATIONS
  typedef location location_type;
#endif

#if SKEL_VARIANT
  SKEL_INCLUDE(cxx_variant.hh)
#else
#ifdef SKEL_EXPR(YYSTYPE)
  typedef SKEL_EXPR(YYSTYPE) value_type;
#else
  SKEL_BLOCK(value_type)
#endif
#endif
  typedef value_type semantic_type;

  /* An action or the scanner may throw this to start error recovery. */
  struct syntax_error : std::runtime_error {
#if SKEL_LOCATIONS
    syntax_error(const location_type& yylocation, const std::string& yymessage)
        : std::runtime_error(yymessage), location(yylocation) {}
    syntax_error(const syntax_error& yyother) : std::runtime_error(yyother), location(yyother.location) {}

    location_type location;
#else
    syntax_error(const std::string& yymessage) : std::runtime_error(yymessage) {}
    syntax_error(const syntax_error& yyother) : std::runtime_error(yyother) {}
#endif
    ~syntax_error() YY_NOTHROW;
  };

  struct token {
    enum token_kind_type {
      // What yylex returns.
      SKEL_BLOCK(token_enumerators)
    };
    typedef token_kind_type yytokentype;
  };
  typedef token::token_kind_type token_kind_type;
  typedef token_kind_type token_type;

  struct symbol_kind {
    enum symbol_kind_type {
      YYNTOKENS = SKEL_EXPR(token_count),
      // The parser's own numbers, for tokens and nonterminals.
      SKEL_BLOCK(symbol_enumerators)
    };
  };
  typedef symbol_kind::symbol_kind_type symbol_kind_type;
  static const symbol_kind_type YYNTOKENS = symbol_kind::YYNTOKENS;

#if SKEL_EXPR(YYDEBUG) || SKEL_EXPR(has_names)
  static SKEL_EXPR(name_type) symbol_name(symbol_kind_type yykind);
#endif
  static symbol_kind_type yytranslate_(int yycode) YY_NOEXCEPT;

  SKEL_INCLUDE(cxx_symbol.hh)

  SKEL_EXPR(parser)(SKEL_EXPR(constructor_parameters));
  virtual ~SKEL_EXPR(parser)();

  /* Both give 0 on success. */
  virtual int parse();
  int operator()();

#if SKEL_EXPR(YYDEBUG)
  typedef int debug_level_type;
  debug_level_type debug_level() const { return yydebug_; }
  void set_debug_level(debug_level_type yylevel) { yydebug_ = yylevel; }
  std::ostream& debug_stream() const { return *yycdebug_; }
  void set_debug_stream(std::ostream& yystream) { yycdebug_ = &yystream; }
#endif

  /* The first is for the user to define. */
#if SKEL_LOCATIONS
  virtual void error(const location_type& loc, const std::string& msg);
#else
  virtual void error(const std::string& msg);
#endif
  void error(const syntax_error& yyerror_thrown);

#if !SKEL_SIMPLE_ERRORS
  /* What a report of a syntax error can ask. */
  class context {
   public:
    struct yydetails;
    context(const symbol_type& yylookahead, const yydetails& yydetail)
        : yyla_(yylookahead), yydetails_(yydetail) {}

    const symbol_type& lookahead() const YY_NOEXCEPT { return yyla_; }
    symbol_kind_type token() const YY_NOEXCEPT { return yyla_.kind(); }
#if SKEL_LOCATIONS
    const location_type& location() const YY_NOEXCEPT { return yyla_.location; }
#endif
    /* Stores them unless yykinds is null. Returns how many there are, or 0 if more than yycapacity. */
    int expected_tokens(symbol_kind_type yykinds[], int yycapacity) const;

   private:
    const symbol_type& yyla_;
    const yydetails& yydetails_;
  };
#endif

 private:
  SKEL_EXPR(parser)(const SKEL_EXPR(parser) &);
  SKEL_EXPR(parser) & operator=(const SKEL_EXPR(parser) &);

#if SKEL_CUSTOM_ERRORS
  /* For the user to define. */
  void report_syntax_error(const context& yyctx) const;
#elif SKEL_DETAILED_MESSAGES
  virtual std::string yysyntax_error_(const context& yyctx) const;
#endif
#if !SKEL_VARIANT || SKEL_GLR
  void yy_destroy_(int yykind, value_type& yyvalue SKEL_EXPR(location_parameter)) const;
#endif
#if SKEL_EXPR(YYDEBUG)
  void yy_print_(const char* yytitle, int yykind, value_type& yyvalue SKEL_EXPR(location_parameter)) const;

#if SKEL_GLR
  debug_level_type& yydebug_; /* The global one. */
#else
  debug_level_type yydebug_;
#endif
  std::ostream* yycdebug_;
#endif
  SKEL_BLOCK(members)
};
SKEL_BLOCK(close_namespace)
#if SKEL_GLR_CC
SKEL_INCLUDE(glr_cxx_types.hh)
#endif

SKEL_BLOCK(code_provides)
