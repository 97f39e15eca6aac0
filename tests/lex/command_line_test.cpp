// takin-lex as a build system calls it.
#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace takin::testing {
namespace {

using ::testing::HasSubstr;

class CommandLine : public ::testing::Test {
 protected:
  CommandLine() { sandbox.write("s.l", "%option noyywrap\n%%\nfoo ;\nfoobar ;\n"); }

  std::string files_after(const std::string& command) const {
    return sandbox.output_of("mkdir run; cd run; " + command + " ../s.l; echo *; cd ..; rm -r run");
  }

  Sandbox sandbox;
};

TEST_F(CommandLine, PrintsFlexsVersionUnderFlexsNames) {
  EXPECT_EQ(sandbox.output_of("for name in flex lex flex++; do $TAKIN_BUILD/drop-in/$name --version; done"),
            "flex 2.6.4\nflex 2.6.4\nflex++ 2.6.4\n");
  EXPECT_THAT(sandbox.output_of("takin-lex '-?'"), HasSubstr("--code-budget"));
}

TEST_F(CommandLine, NamesItsFilesAsFlexDoes) {
  EXPECT_EQ(files_after("takin-lex -cn -Cfe -8"), "lex.yy.c\n");
  EXPECT_EQ(files_after("takin-lex -Pzz -b --tables-file"), "lex.backup lex.zz.c lex.zz.tables\n");
  EXPECT_EQ(files_after("$TAKIN_BUILD/drop-in/flex++"), "lex.yy.cc\n");
  EXPECT_EQ(files_after("takin-lex --outf a.c --header=a.h --backup-file=a.txt"), "a.c a.h a.txt\n");
  EXPECT_EQ(files_after("takin-lex -t -o a.c --header-file=/dev/null >/dev/null"), "*\n");
}

TEST_F(CommandLine, TakesEveryFlagOfFlexsHelp) {
  const std::string flags = sandbox.output_of(R"(
    for flag in $(flex --help | grep -oE -- ' --[-a-z0-9+]+( |$)' | grep -v FUNCTION); do
      takin-lex $flag s.l >/dev/null 2>&1 && echo $flag || exit 1
    done)");
  EXPECT_THAT(flags, HasSubstr("--meta-ecs"));
}

TEST_F(CommandLine, ReadsSeveralFilesAndStandardInput) {
  sandbox.write("one.l", "%option main\n%%");
  sandbox.write("two.l", "\na printf(\"%s:%d \", __FILE__, __LINE__);\n");
  EXPECT_EQ(sandbox.output_of("takin-lex one.l two.l && cc lex.yy.c && printf a | ./a.out"), "two.l:2 ");
  EXPECT_EQ(sandbox.output_of("(cat one.l two.l) | takin-lex -t >s.c && cc s.c && printf a | ./a.out"),
            "<stdin>:3 ");
}

TEST_F(CommandLine, NumbersItsOwnLinesExactly) {
  EXPECT_EQ(
      sandbox.output_of(R"(takin-lex s.l; awk '$3 == "\"lex.yy.c\"" { print $2 - NR }' lex.yy.c | sort -u)"),
      "1\n");
}

TEST_F(CommandLine, RefusesWhatItCannotDo) {
  for (const char* arguments :
       {"--bogus s.l", "-Cz s.l", "-S my.skl s.l", "s.l -o", "missing.l", "-o s.l s.l"}) {
    const CommandResult result = sandbox.run(std::string("takin-lex ") + arguments);
    EXPECT_EQ(result.status, 1) << arguments;
    EXPECT_THAT(result.errors, HasSubstr("error: ")) << arguments;
    EXPECT_FALSE(sandbox.exists("lex.yy.c")) << arguments;
  }
}

TEST_F(CommandLine, LeavesOldOutputAfterAnError) {
  sandbox.write("lex.yy.c", "old");
  EXPECT_EQ(sandbox.run("takin-lex", "%%\n( ;\n").status, 1);
  EXPECT_EQ(sandbox.read("lex.yy.c"), "old");
}

TEST_F(CommandLine, ReportsBackingUp) {
  EXPECT_EQ(sandbox.output_of("takin-lex -b -CF; cat lex.backup", "%%\n[a-z]+ ;\n"), "No backing up.\n");
  const std::string report = sandbox.output_of("takin-lex -b s.l; cat lex.backup");
  EXPECT_THAT(report, HasSubstr("numbers:\n\t4\n out-transitions: [r]\n jam-transitions: EOF [^r]\n"));
  EXPECT_THAT(report, HasSubstr("3 backing up (non-accepting) states.\n"));
}

TEST_F(CommandLine, ReportsOnRequest) {
  EXPECT_THAT(sandbox.run("takin-lex -v -Cf s.l").errors, HasSubstr("scanner options: -B7\n  2 rules\n"));
  EXPECT_THAT(sandbox.run("takin-lex -T --hex", "%%\n\\1\\2 ;\n").errors, HasSubstr("[\\x02] -> "));
  EXPECT_THAT(sandbox.run("takin-lex -p", "%%\na+/b+ ;\n").errors,
              HasSubstr("<stdin>:2: variable trailing context"));
  EXPECT_EQ(sandbox.run("takin-lex -p s.l").errors, "");
}

}  // namespace
}  // namespace takin::testing
