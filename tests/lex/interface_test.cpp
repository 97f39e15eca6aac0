// Whole scanners, built and run.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "support/sandbox.hpp"

namespace takin::testing {
namespace {

const std::filesystem::path scanners = source_folder() / "tests/lex/scanners";

// The first line of each of these specs gives its input, in printf's spelling.
TEST(Scanners, PrintWhatTheyPrintUnderFlex) {
  for (const std::filesystem::path& spec : std::filesystem::directory_iterator(scanners / "as_flex")) {
    const Sandbox sandbox;
    const std::string text = read_file(spec);
    sandbox.write("s.l", text);
    const std::size_t input_start = text.find(':') + 2;
    sandbox.write("input", text.substr(input_start, text.find("*/") - input_start));
    const auto output_with = [&](std::string_view generator, std::string_view flags) {
      return sandbox.output_of(
          fmt::format("{} -o s.c s.l && {} {} s.c && printf \"$(<input)\" | ./a.out 2>&1", generator,
                      text.find("c++") == std::string::npos ? "cc" : "c++", flags));
    };
    const std::string expected = output_with("flex", "-w");
    EXPECT_NE(expected, "") << spec;
    EXPECT_EQ(output_with("takin-lex", "-O1 -fsanitize=address -Werror -I$TAKIN_BUILD/include"), expected)
        << spec;
  }
}

TEST(Scanners, LinkWithLibfl) {
  EXPECT_EQ(Sandbox().output_of("takin-lex && cc lex.yy.c $TAKIN_BUILD/lib/libfl.a && echo abc | ./a.out",
                                "%%\nb return 1;\n"),
            "ac\n");
}

TEST(Scanners, ExportOnlyTheNamesThatFlexExports) {
  const Sandbox sandbox;
  sandbox.write("s.l", "%option stack yylineno\n%%\na+/b+ REJECT;\n");
  for (const char* flags : {"", "-Pzz", "-R", "--noyyget_in --noyy_scan_string"}) {
    const auto names = [&](std::string_view generator) {
      return sandbox.output_of(
          fmt::format("{} {} s.l && cc -w -c lex.*.c -o s.o && rm lex.*.c && nm -gj --defined-only s.o",
                      generator, flags));
    };
    EXPECT_EQ(names("takin-lex"), names("flex")) << flags;
  }
}

TEST(Scanners, WorkTogetherThroughTheirHeaders) {
  const Sandbox sandbox;
  sandbox.write("s.l", "%option noyywrap\n%%\n[a-z]+ return FACTOR * yyleng;\n");
  sandbox.write("main.c", R"(#include "one.h"
#include "two.h"
int main(void) {
  yyscan_t scanner;
  two_lex_init(&scanner);
  two__scan_string("ab", scanner);
  one__scan_string("abc");
  printf("%d %d", one_lex(), two_lex(scanner));
  printf(" %s %s", one_text, two_get_text(scanner));
})");
  EXPECT_EQ(sandbox.output_of("takin-lex -Pone_ -DFACTOR=2 --header-file=one.h s.l && "
                              "takin-lex -Ptwo_ -DFACTOR=2 -R --header-file=two.h s.l && "
                              "cc -Wall -Werror main.c lex.*.c && ./a.out"),
            "6 4 abc ab");
}

TEST(Scanners, LoadOnlyTheirOwnTables) {
  const Sandbox sandbox;
  sandbox.write("s.l", R"(%option noyywrap
%%
[0-9]+ printf("<%s>", yytext);
%%
int main(int count, char** arguments) {
  if (yytables_fload(fopen(arguments[count - 1], "rb")) != 0) return puts("refused") < 0;
  yylex();
  return yytables_destroy();
})");
  sandbox.output_of(
      "takin-lex -Pother --tables-file s.l && sed s/0-9/0-8/ s.l | takin-lex --tables-file=stale && "
      "takin-lex --tables-file s.l && cc lex.yy.c && cat lex.other.tables lex.yy.tables >both && head -c -9 "
      "both >cut");
  EXPECT_EQ(sandbox.output_of("./a.out both", "a19b"), "a<19>b");
  EXPECT_EQ(sandbox.output_of("for file in lex.other.tables stale cut s.l; do ./a.out $file; done | uniq -c"),
            "      4 refused\n");
}

TEST(Scanners, StopWithFlexsMessages) {
  const auto failure = [](std::string_view spec, std::string_view input) {
    const CommandResult result =
        Sandbox().run(fmt::format("takin-lex -w --main && cc lex.yy.c && {}", input), spec);
    return fmt::format("{} {}", result.status, result.errors);
  };
  EXPECT_EQ(failure("%option nodefault\n%%\na ;\n", "echo b | ./a.out"), "2 flex scanner jammed\n");
  EXPECT_EQ(failure("%array\n%%\n0+ ECHO;\n", "printf %08192d 0 | ./a.out"),
            "2 token too large, exceeds YYLMAX\n");
  EXPECT_EQ(failure("%%\n", "./a.out <."), "2 input in flex scanner failed\n");
}

TEST(Scanners, CompileWithoutWarnings) {
  const Sandbox sandbox;
  sandbox.write("s.l", "%option stack yylineno\n%%\n^a+/b+ REJECT;\n\\\"[^\"]*\\\" yymore();\n[ \\n] ;\n");
  sandbox.write("k.l",
                "%%\nif return 1;\ndo return 2;\nfor return 3;\n(?i:else) return 4;\n[a-zA-Z]+ return 5;\n");
  const CommandResult result = sandbox.run(R"(set -e
    takin-lex -o 1.c s.l; takin-lex -o 2.c -R -d --array --read --main s.l; takin-lex -o 3.c --stdinit k.l
    takin-lex -o 4.c --tables-file --nounistd --never-interactive k.l; takin-lex -+ -d -o 5.cc s.l
    strict='-Wall -Wextra -Wconversion -Wshadow -pedantic -Werror -c'
    for compiler in 'gcc -std=c99' 'clang -std=c11' 'g++ -std=c++20' 'clang++ -xc++ -std=c++11'; do $compiler $strict *.c; done
    g++ -std=c++11 $strict 5.cc; clang++ -std=c++20 -I$TAKIN_BUILD/include $strict 5.cc)");
  EXPECT_EQ(result.status, 0) << result.errors;
}

// Each fault of flex's is looked for in all three kinds of scanner. A quadratic scan would outlast the limit
// many times over.
class BetterThanFlex : public ::testing::TestWithParam<const char*> {
 protected:
  void build(std::string_view spec) const {
    sandbox_.output_of(fmt::format("takin-lex {0} -o s.c {1}/{2} && c++ -O1 -fsanitize=address -I{1} s.c",
                                   GetParam(), (scanners / "better").string(), spec));
  }

  // `run N TEXT` repeats a text.
  std::string scan(std::string_view input) const {
    return sandbox_.output_of(
        fmt::format(R"(run() {{ yes "$2" | head -n $1 | tr -d '\n'; }}; ({}) | timeout 60 ./a.out)", input));
  }

 private:
  Sandbox sandbox_;
};

INSTANTIATE_TEST_SUITE_P(Scanners, BetterThanFlex, ::testing::Values("", "-R", "-+"));

TEST_P(BetterThanFlex, TakesLinearTime) {
  build("long_input.l");
  EXPECT_EQ(scan("run 500000 a"), "500000 500000\n");
  EXPECT_EQ(scan("run 250000 cd"), "500000 500000\n");
  EXPECT_EQ(scan("run 500000 g"), "500000 500000\n");
  EXPECT_EQ(scan("run 500000 '<'"), "500000 500000\n");
  EXPECT_EQ(scan("printf '<'; head -c 5000000 /dev/zero; printf '>'"), "1 5000002\n");
  EXPECT_EQ(scan("head -c 500000 /dev/zero"), "500000 500000\n");
}

TEST_P(BetterThanFlex, GrowsItsBuffers) {
  build("growth.l");
  EXPECT_EQ(scan("run 100000 x; run 100000 y; printf 'zz$'"), "99998 2 100000 50000 ");
}

TEST_P(BetterThanFlex, SplitsAndCountsExactly) {
  build("exactness.l");
  EXPECT_EQ(scan(R"(printf 'aaab going @\n@1\n@2\n\n@')"), "(aa)ab (go)ing 1\n23\n5");
}

TEST_P(BetterThanFlex, ScansEditedTextAfresh) {
  build("edited_text.l");
  EXPECT_EQ(scan("run 90 a"), "46 ");
}

}  // namespace
}  // namespace takin::testing
