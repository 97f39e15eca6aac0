// takin_scanner() and takin_parser() in a user's project.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/sandbox.hpp"

namespace takin {
namespace {

// The generators are imported, which spares the test a second build of them.
constexpr std::string_view project = R"(
cmake_minimum_required(VERSION 3.21)
project(user CXX)
foreach(generator takin-lex takin-yacc)
  add_executable(${generator} IMPORTED)
  set_target_properties(${generator} PROPERTIES IMPORTED_LOCATION $ENV{TAKIN_BUILD}/bin/${generator})
endforeach()
include(${TAKIN_SOURCE}/cmake/TakinGenerate.cmake)

add_executable(user)
takin_scanner(user "my specs/words.l" CXX FLAGS -i)
takin_parser(user "my specs/words.yy")
)";

constexpr std::string_view scanner = R"(%option noyywrap
%{
#include "words.tab.hpp"
%}
%%
yes { return YES; }
)";

std::string grammar(int token_number) {
  return fmt::format(R"(%code {{
#include <iostream>
#include "words.lex.hpp"
void yyerror(const char* message) {{ std::cout << message; }}
}}
%token YES {}
%%
answer: YES {{ std::cout << YES; }};
%%
int main() {{ return yyparse(); }}
)",
                     token_number);
}

TEST(CMakeFunctions, ScannerFollowsAChangeToTheGrammar) {
  const testing::Sandbox sandbox;
  sandbox.output_of("mkdir 'my specs'");
  sandbox.write("CMakeLists.txt", project);
  sandbox.write("my specs/words.l", scanner);
  sandbox.write("my specs/words.yy", grammar(300));
  sandbox.output_of(
      fmt::format("cmake -B build -G Ninja -DTAKIN_SOURCE='{}'", testing::source_folder().string()));

  constexpr std::string_view build_and_run = "cmake --build build >&2 && build/user";
  EXPECT_EQ(sandbox.output_of(build_and_run, "Yes"), "300");
  sandbox.write("my specs/words.yy", grammar(400));
  EXPECT_EQ(sandbox.output_of(build_and_run, "Yes"), "400");
}

}  // namespace
}  // namespace takin
