// Random specs for the harness, with texts to scan. They stay clear of flex's known faults, such as REJECT on
// a token longer than its buffer, and use everything else.
#pragma once

#include <string>

namespace takin::lex::testing {

// Most of the time goes into compiling what all scanners have in common. So a spec holds several independent
// rule sets, each with start conditions and texts of its own.
constexpr int rule_sets_per_scanner = 5;

struct RandomScanner {
  std::string spec;
  std::string flags;
  std::string takin_flags;
  bool is_class = false;
};

RandomScanner random_scanner(int seed);

}  // namespace takin::lex::testing
