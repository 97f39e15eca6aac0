// Random patterns, each of which can also make up texts that it matches.
#pragma once

#include <functional>
#include <initializer_list>
#include <random>
#include <string>

namespace takin::lex::testing {

class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}

  int between(int low, int high) {
    return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1));
  }
  bool one_in(int count) { return between(1, count) == 1; }

  template <typename Range>
  auto among(const Range& choices) {
    return std::begin(choices)[between(0, static_cast<int>(std::size(choices)) - 1)];
  }
  std::string among(std::initializer_list<const char*> choices) { return among<>(choices); }

 private:
  std::mt19937 engine_;
};

struct RandomPattern {
  std::string text;
  std::function<std::string(Random&)> sample;
};

RandomPattern literal(const std::string& text);
RandomPattern sequence(const RandomPattern& first, const RandomPattern& second);

// None of these matches the empty text.
RandomPattern random_pattern(Random& random, int depth);
RandomPattern random_keyword(Random& random);
// The kind of rule that real scanners have: an identifier, blanks, a string, a comment.
RandomPattern everyday_pattern(Random& random);
RandomPattern identifier_pattern(Random& random);
// Trailing context that flex can split correctly. Without `may_vary`, one side has a fixed length.
RandomPattern pattern_with_context(Random& random, bool may_vary);

}  // namespace takin::lex::testing
