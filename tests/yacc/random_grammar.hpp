// Seeded random grammars and inputs for them, as plain data.
#pragma once

#include <random>
#include <vector>

namespace takin::testing {

class Dice {
 public:
  explicit Dice(int seed) : engine_(static_cast<unsigned>(seed)) {}

  // From `low` to `high`, both included.
  int between(int low, int high) {
    return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1));
  }
  bool percent(int chance) { return between(0, 99) < chance; }

  template <typename Value>
  Value pick(const std::vector<Value>& values) {
    return values[engine_() % values.size()];
  }

 private:
  std::mt19937 engine_;
};

struct RandomSymbol {
  enum class Kind { token, nonterminal, error };
  Kind kind;
  int number = 0;
};

using RandomRule = std::vector<RandomSymbol>;

// Every nonterminal derives a sentence, and the first is the start. There are conflicts, but no derivation
// that could keep a parser reducing for ever.
struct RandomRules {
  int token_count = 0;
  std::vector<std::vector<RandomRule>> alternatives;  // For each nonterminal.
};

RandomRules make_random_rules(Dice& dice);

// The token numbers of a sentence of the grammar, as far as `error` allows.
std::vector<int> make_sentence(const RandomRules& rules, Dice& dice);

}  // namespace takin::testing
