// What GLR parsers do, with the right answers written out. This includes what bison leaves open or gets
// wrong.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "support/sandbox.hpp"

namespace takin::testing {
namespace {

constexpr std::string_view strict = "-Wall -Wextra -Wconversion -pedantic -Werror";
constexpr std::string_view sanitizers = "-fsanitize=address,undefined -fno-sanitize-recover=all";

// Each character is a token, whose value is a string of it. Values own their memory, so that the sanitizer
// finds any that is destroyed twice or never.
constexpr std::string_view c_head = R"(
%glr-parser
%define api.pure
%define parse.trace
%locations
%union { char* text; }
%destructor { free($$); } <text>
%token <text> 'a' 'b'
%code {
#include <stdio.h>
#include <stdlib.h>
static const char* input;
static int column;

static char* join(const char* format, char* first, char* second) {
  char* const text = malloc(200);
  snprintf(text, 200, format, first, second);
  free(first);
  free(second);
  return text;
}
void show(char* text) {
  puts(text);
  free(text);
}
static int yylex(YYSTYPE* value, YYLTYPE* location) {
  const char letter = input[column];
  location->first_column = location->last_column = ++column;
  if (letter == 'a' || letter == 'b') value->text = join(letter == 'a' ? "a" : "b", NULL, NULL);
  return letter;
}
static void yyerror(const YYLTYPE* location, const char* message) {
  printf("%d-%d: %s\n", location->first_column, location->last_column, message);
}
int main(int count, char** arguments) {
  input = arguments[count - 1];
  printf("result %d\n", yyparse());
}
})";

constexpr std::string_view cxx_head = R"(
%glr-parser
%skeleton "glr2.cc"
%define api.value.type variant
%define api.token.constructor
%define parse.assert
%code requires {
#include <memory>
}
%code {
static const char* input;
static yy::parser::symbol_type yylex();
void yy::parser::error(const std::string& message) { std::cout << message << '\n'; }
int main(int count, char** arguments) {
  input = arguments[count - 1];
  try {
    const int result = yy::parser().parse();
    std::cout << "result " << result << '\n';
  } catch (int number) {
    std::cout << "caught " << number << '\n';
  }
}
})";

class Glr : public ::testing::Test {
 protected:
  void build_c(std::string_view grammar) { build(c_head, grammar, "cc -std=c99"); }
  void build_cxx(std::string_view grammar) { build(cxx_head, grammar, "c++ -x c++ -std=c++11"); }
  std::string parse(std::string_view input) { return sandbox.output_of(fmt::format("./parser '{}'", input)); }

  Sandbox sandbox;

 private:
  void build(std::string_view head, std::string_view grammar, std::string_view compiler) {
    sandbox.write("case.y", fmt::format("{}\n{}", head, grammar));
    sandbox.output_of(fmt::format("takin-yacc -Wnone -o parser.c case.y && {} {} {} -o parser parser.c",
                                  compiler, strict, sanitizers));
  }
};

TEST_F(Glr, RunsOnlyTheActionsOfTheStackThatSurvives) {
  build_c(R"(
    %type <text> left right
    %%
    start: left '-' '-' 'b' { show(join("%s then %s", $1, $4)); } | right '-' '-' '!' { show($1); };
    left: 'a' { static int runs; $$ = join(++runs == 1 ? "left %s" : "again %s", $1, NULL); };
    right: 'a' { $$ = join(yychar == '-' && yylloc.first_column == 2 ? "right %s" : "wrong %s", $1, NULL); };)");
  EXPECT_EQ(parse("a--b"), "left a then b\nresult 0\n");
  EXPECT_EQ(parse("a--!"), "right a\nresult 0\n");
  EXPECT_EQ(parse("a-b"), "3-3: syntax error\nresult 1\n");
}

TEST_F(Glr, ChoosesByPrecedenceOrReportsTheAmbiguousPhrase) {
  build_c(R"(
    %%
    start: '<' one '>' | '(' either ')';
    one: 'a' 'b' %dprec 1 { show(join("low", $1, $2)); } | 'a' 'b' %dprec 2 { show(join("high", $1, $2)); };
    either: 'a' rest { free($1); } | 'a' 'b' { free($1); free($2); };
    rest: 'b' { free($1); };)");
  EXPECT_EQ(parse("<ab>"), "high\nresult 0\n");
  const CommandResult result = sandbox.run("./parser '(ab)'");
  EXPECT_EQ(result.output, "2-3: syntax is ambiguous\nresult 1\n");
  EXPECT_EQ(result.errors, R"(Ambiguity detected.
Option 1,
  either -> <Rule 6, tokens 2 .. 3>
    'a' <tokens 2 .. 2>
    'b' <tokens 3 .. 3>

Option 2,
  either -> <Rule 5, tokens 2 .. 3>
    'a' <tokens 2 .. 2>
    rest -> <Rule 7, tokens 3 .. 3>
      'b' <tokens 3 .. 3>

)");
}

TEST_F(Glr, TestsPredicatesAtOnceOnValuesFromBeforeTheSplit) {
  build_c(R"(
    %type <text> letter
    %%
    start: letter first { show(join("first %s", $1, NULL)); } | letter second { show(join("second %s", $1, NULL)); };
    letter: 'a' | 'b';
    first: %?{ *$<text>0 == 'a' } '.';
    second: dot %?{ *$<text>0 == 'b' && @0.first_column == 1 };
    dot: '.' { puts("dot"); };)");
  EXPECT_EQ(parse("a."), "first a\nresult 0\n");
  EXPECT_EQ(parse("b."), "dot\nsecond b\nresult 0\n");
}

TEST_F(Glr, DestroysEachValueOnceWhenADeferredActionGivesUp) {
  build_c(R"(
    %type <text> left right pair
    %%
    start: 'b' left 'b' pair '.' { show(join("%s %s", join("%s%s", $1, $2), join("%s%s", $3, $4))); }
         | 'b' right 'b' pair '!' { show(join("%s %s", join("%s%s", $1, $2), join("%s%s", $3, $4))); }
         | 'b' error ';' { show(join("recovered after %s", $1, NULL)); };
    left: 'a'
        | 'a' 'E' { free($1); YYERROR; } | 'a' 'A' { free($1); YYACCEPT; }
        | 'a' 'B' { free($1); YYABORT; } | 'a' 'M' { free($1); YYNOMEM; };
    right: 'a' | 'a' 'E' | 'a' 'A' | 'a' 'B' | 'a' 'M';
    pair: 'a' 'b' { $$ = join("%s%s", $1, $2); };)");
  EXPECT_EQ(parse("babab."), "ba bab\nresult 0\n");
  EXPECT_EQ(parse("baEbab.;"), "recovered after b\nresult 0\n");
  EXPECT_EQ(parse("baAbab."), "result 0\n");
  EXPECT_EQ(parse("baBbab."), "result 1\n");
  EXPECT_EQ(parse("baMbab."), "4-4: memory exhausted\nresult 2\n");
}

TEST_F(Glr, StaysSplitForLongAndRefusesWhatCannotEnd) {
  build_c(R"(
    %union { int number; }
    %code { static int merge(YYSTYPE one, YYSTYPE other) { return one.number + other.number; } }
    %type <number> left right cycle
    %%
    start: left '.' { printf("%d\n", $1); } | right '!' | '*' many | '@' cycle;
    left: 'x' left { $$ = $2 + 1; } | %empty;
    right: one right | %empty;
    one: 'x';
    many: %empty | this many | that many;
    this: 'a' { free($1); };
    that: 'a' { free($1); };
    cycle: cycle %merge <merge> | 'x' %merge <merge> { $$ = 1; } | 'x' %merge <merge> { $$ = 2; };)");
  EXPECT_EQ(parse(std::string(1500, 'x') + "."), "1500\nresult 0\n");
  EXPECT_TRUE(parse("*" + std::string(100, 'a')).ends_with("memory exhausted\nresult 2\n"));
  EXPECT_EQ(parse("@x"), "2-2: syntax is ambiguous\nresult 1\n");
}

TEST_F(Glr, MergesVariantsAndCleansUpAfterExceptions) {
  build_cxx(R"(
    %code {
    static std::string merge(const std::string& one, const std::string& other) { return one + " or " + other; }
    }
    %token <std::string> NAME
    %type <std::string> sum
    %%
    start: sum { std::cout << $1 << '\n'; } | error '.' { std::cout << "recovered\n"; };
    sum: sum '+' sum %merge <merge> { $$ = '(' + $1 + $3 + ')'; }
       | NAME { if ($1[0] == 'T') throw 1; if ($1[0] == 'S') throw syntax_error("bad name"); $$ = $1.substr(0, 1); };
    %%
    yy::parser::symbol_type yylex() {
      const char letter = *input++;
      if (letter == '?') throw yy::parser::syntax_error("bad character");
      if (letter == '#') throw 2;
      if (letter < 'A') return yy::parser::symbol_type(letter);
      return yy::parser::make_NAME(std::string(100, letter));
    })");
  EXPECT_EQ(parse("a+b+c"), "((ab)c) or (a(bc))\nresult 0\n");
  EXPECT_EQ(parse("a+b+T"), "caught 1\n");
  EXPECT_EQ(parse("a+b+c+#"), "caught 2\n");
  EXPECT_EQ(parse("a+b+S"), "bad name\nresult 1\n");
  EXPECT_EQ(parse("a+b+?."), "bad character\nsyntax error\nrecovered\nresult 0\n");
}

TEST_F(Glr, MovesValuesThatCannotBeCopied) {
  build_cxx(R"(
    %define api.value.automove
    %token <std::unique_ptr<int>> DIGIT
    %type <std::unique_ptr<int>> left right
    %destructor { std::cout << "dropped " << *$$ << '\n'; } DIGIT
    %%
    start: left DIGIT '.' { std::cout << *$1 << *$2 << '\n'; } | right DIGIT '!' { std::cout << *$2 << *$1 << '\n'; };
    left: DIGIT { $$ = $1; yyclearin; };
    right: DIGIT { $$ = $1; };
    %%
    yy::parser::symbol_type yylex() {
      const char letter = *input++;
      if (letter < '0') return yy::parser::symbol_type(letter);
      return yy::parser::make_DIGIT(std::unique_ptr<int>(new int(letter - '0')));
    })");
  EXPECT_EQ(parse("12."), "12\nresult 0\n");
  EXPECT_EQ(parse("12!"), "21\nresult 0\n");
  EXPECT_EQ(parse("123"), "syntax error\ndropped 2\ndropped 3\nresult 1\n");
}

}  // namespace
}  // namespace takin::testing
