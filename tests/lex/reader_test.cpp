// What takin-lex says about specs, good and bad.
#include <gmock/gmock.h>

#include "lex/driver.hpp"

namespace takin::lex {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

struct Result {
  std::optional<std::string> scanner;
  std::string messages;
};

Result generate_from(const std::string& text, const Options& options = {}) {
  SourceFile source("s.l", text);
  Diagnostics diagnostics("takin-lex", nullptr);
  const auto files = generate(source, options, diagnostics);
  return {files ? std::optional(files->front().text) : std::nullopt, diagnostics.captured()};
}

struct Case {
  const char* spec;
  const char* message;
};

TEST(Reader, LocatesErrors) {
  constexpr Case cases[] = {
      {"", "s.l:1:1: error: premature EOF"},
      {"%{\nint x;\n", "s.l:1:1: error: premature EOF: this %{"},
      {"%top{\n{\n}\n%%\n", "s.l:1:1: error: premature EOF: this %top"},
      {"/* open\n%%\n", "s.l:1:1: error: premature EOF: this /*"},
      {"%bogus\n%%\n", "s.l:1:1: error: unrecognized '%' directive"},
      {"%option yywrap bogus\n%%\n", "s.l:1:16: error: unrecognized %option: bogus"},
      {"%option prefix=\"a b\"\n%%\n", "s.l:1:9: error: a prefix must"},
      {"%option code-budget=\"-1\"\n%%\n", "s.l:1:9: error: code-budget must be"},
      {"#include <x.h>\n%%\n", "s.l:1:1: error: bad character: #"},
      {"A\n%%\n", "s.l:1:1: error: incomplete name definition"},
      {"A a\nA b\n%%\n", "s.l:2:1: error: name A defined twice"},
      {"A a{B}\nB {A}\n%%\n{A} ;\n", "s.l:2:3: error: definition {A} refers to itself"},
      {"A a /* why */\n%%\n{A} ;\n", "s.l:1:4: error: a definition cannot hold a bare blank"},
      {"%%\nx{B} ;\n", "s.l:2:2: error: undefined definition {B}"},
      {"%%\n[z-a] ;\n", "s.l:2:2: error: negative range"},
      {"%%\n[ab ;\n", "s.l:2:1: error: bad character class"},
      {"%%\n[[:big:]] ;\n", "s.l:2:2: error: bad character class expression"},
      {"%%\n\"ab ;\n", "s.l:2:1: error: missing quote"},
      {"%%\n(a ;\n", "s.l:2:1: error: unmatched ("},
      {"%%\na) ;\n", "s.l:2:2: error: unmatched )"},
      {"%%\na| ;\n", "s.l:2:3: error: unrecognized rule"},
      {"%%\n*a ;\n", "s.l:2:1: error: * has nothing to repeat"},
      {"%%\na{3,1} ;\n", "s.l:2:2: error: bad iteration values"},
      {"%%\na/b$ ;\n", "s.l:2:4: error: trailing context used twice"},
      {"%%\n(a/b) ;\n", "s.l:2:3: error: trailing context cannot be inside"},
      {"%%\n(?q:a) ;\n", "s.l:2:3: error: expected the flags"},
      {"%%\n<X>a ;\n", "s.l:2:2: error: undeclared start condition X"},
      {"%x X\n%%\n<X>{\na ;\n", "s.l:3:4: error: this start condition scope is never closed"},
      {"%%\na { if (x) {\n}\nb ;\n", "s.l:2:3: error: EOF encountered inside an action"},
      {"%option 7bit\n%%\n\\200 ;\n", "s.l:3:1: error: scanner requires -8 flag"},
      {"%option c++ reentrant\n%%\n", "takin-lex: error: options -+ and --reentrant"},
      {"#line 40 \"first.l\"\n%%\n( ;\n", "first.l:41:2: error"},
      {"%%\n((a{999}){999}){999} ;\n", "s.l:2:1: error: this pattern is too large"},
  };
  for (const auto& [spec, message] : cases) {
    const Result result = generate_from(spec, {.max_states = 10'000});
    EXPECT_FALSE(result.scanner) << spec;
    EXPECT_THAT(result.messages, StartsWith(message)) << spec;
  }
}

TEST(Reader, WarnsWhereFlexDoes) {
  constexpr Case cases[] = {
      {"%%\n[a-z]+ ;\nif ;\n", "s.l:3:1: warning: rule cannot be matched"},
      {"%option nodefault\n%%\na ;\n", "s.l:4:1: warning: -s option given but default rule can be matched"},
      {"%option caseless\n%%\n[A-t] ;\n", "s.l:3:2: warning: the character range [A-t] is ambiguous"},
      {"%%\n<INITIAL,X>a ;\n", "s.l:2:10: warning: undeclared start condition X"},
      {"%%\n<<EOF>> ;\n<<EOF>> ;\n", "s.l:3:1: warning: all start conditions already have <<EOF>> rules"},
  };
  for (const auto& [spec, message] : cases) {
    const Result result = generate_from(spec);
    EXPECT_TRUE(result.scanner) << spec;
    EXPECT_THAT(result.messages, StartsWith(message)) << spec;
    EXPECT_EQ(generate_from(spec, {.warnings = false}).messages, "") << spec;
  }
  EXPECT_EQ(generate_from("%%\n[a-z]+ REJECT;\nif ;\n").messages, "");
}

TEST(Reader, ReportsEveryBadRuleOnce) {
  const std::string messages = generate_from("%%\n[b-a] {\n  not(a rule;\n}\nfine ;\n{X} ;\n").messages;
  EXPECT_THAT(messages, HasSubstr("s.l:2:2: error"));
  EXPECT_THAT(messages, Not(HasSubstr("s.l:3:")));
  EXPECT_THAT(messages, HasSubstr("s.l:6:1: error"));
}

TEST(Reader, RefusesDeepNesting) {
  EXPECT_THAT(generate_from("%%\n" + std::string(100'000, '(')).messages, HasSubstr("nests more than"));
  EXPECT_THAT(generate_from("%%\na" + std::string(100'000, '?')).messages, HasSubstr("nests more than"));
}

TEST(Reader, NamesTheRuleThatExplodes) {
  const Result result =
      generate_from("%%\n[a-z]+ ;\n(a|b)*a(a|b){14} ;\n[0-9]{50} ;\n", {.max_states = 5000});
  EXPECT_THAT(result.messages, StartsWith("s.l:3:1: error: this rule makes the automaton too large"));
  EXPECT_TRUE(generate_from("%%\n(a|b)*a(a|b){12} ;\n", {.max_states = 10'000}).scanner);
}

TEST(Reader, IgnoresByteOrderMarkAndCarriageReturns) {
  const Result clean = generate_from("D [0-9]\n%x A\n%%\n<A>{\n{D}+$ |\nb return 1;\n}\n%%\nint x;\n");
  const Result saved = generate_from(
      "\xEF\xBB\xBF"
      "D [0-9]\r\n%x A\r\n%%\r\n<A>{\r\n{D}+$ |\r\nb return 1;\r\n}\r\n%%\r\nint x;\r\n");
  ASSERT_TRUE(clean.scanner);
  EXPECT_EQ(saved.scanner, clean.scanner);
}

TEST(Reader, CopiesCodeUntouched) {
  const std::string action = "{ f(R\"x(}\" [[ \n%%\n)x\", '}', 1'000); // it's }\n  /* ]] } */ }";
  EXPECT_THAT(generate_from("%%\na " + action + "\nb ;\n").scanner.value_or(""), HasSubstr(action + "\n"));
}

TEST(Reader, HasNoCapOnLengths) {
  const std::string name(5000, 'n');
  const Result result =
      generate_from(name + " [" + std::string(5000, 'a') + "]\n%%\n{" + name + "}{40000} ;\n");
  EXPECT_EQ(result.messages, "");
}

}  // namespace
}  // namespace takin::lex
