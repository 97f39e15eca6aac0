#include "yacc/random_grammar.hpp"

#include <algorithm>

namespace takin::testing {
namespace {

using Kind = RandomSymbol::Kind;

// The first alternative uses only later nonterminals, so that there is always a way to finish. A unit rule or
// a rule that may begin with nothing does so too, which rules out cycles.
RandomRule make_rule(Dice& dice, int owner, int nonterminal_count, int token_count, bool is_first) {
  const bool has_later = owner + 1 < nonterminal_count;
  const auto token = [&] { return RandomSymbol{Kind::token, dice.between(0, token_count - 1)}; };
  const auto later = [&] {
    return has_later ? RandomSymbol{Kind::nonterminal,
                                    dice.between(owner + 1, std::min(owner + 2, nonterminal_count - 1))}
                     : token();
  };
  if (dice.percent(is_first ? 50 : 15)) return {later()};
  if (dice.percent(12)) return {};

  RandomRule rule;
  bool has_token = false;
  if (!is_first && dice.percent(40)) {
    rule = {{Kind::nonterminal, owner}, token()};
    has_token = true;
  }
  for (int count = dice.between(1, 3); count > 0; --count) {
    if (!is_first && dice.percent(8)) {
      rule.push_back({Kind::error});
    } else if (dice.percent(50)) {
      rule.push_back(token());
      has_token = true;
    } else {
      rule.push_back(has_token && !is_first
                         ? RandomSymbol{Kind::nonterminal, dice.between(0, nonterminal_count - 1)}
                         : later());
    }
  }
  return rule;
}

void derive(const RandomRules& rules, int nonterminal, int depth, Dice& dice, std::vector<int>& sentence) {
  constexpr std::size_t long_enough = 60;
  const std::vector<RandomRule>& choices = rules.alternatives[static_cast<std::size_t>(nonterminal)];
  const bool must_finish = depth > 12 || sentence.size() > long_enough;
  for (const RandomSymbol& symbol : must_finish ? choices.front() : dice.pick(choices)) {
    if (symbol.kind == Kind::nonterminal) {
      derive(rules, symbol.number, depth + 1, dice, sentence);
    } else {
      sentence.push_back(symbol.kind == Kind::token ? symbol.number : dice.between(0, rules.token_count - 1));
    }
  }
}

}  // namespace

RandomRules make_random_rules(Dice& dice) {
  RandomRules rules = {.token_count = dice.between(3, 14)};
  const int nonterminal_count = dice.between(1, 9);
  for (int owner = 0; owner < nonterminal_count; ++owner) {
    std::vector<RandomRule>& alternatives = rules.alternatives.emplace_back();
    for (int count = dice.between(2, 5); count > 0; --count) {
      alternatives.push_back(
          make_rule(dice, owner, nonterminal_count, rules.token_count, alternatives.empty()));
    }
    // So that none is useless.
    if (owner + 1 < nonterminal_count)
      alternatives.push_back(
          {{Kind::token, dice.between(0, rules.token_count - 1)}, {Kind::nonterminal, owner + 1}});
  }
  return rules;
}

std::vector<int> make_sentence(const RandomRules& rules, Dice& dice) {
  constexpr std::size_t length_limit = 1000;
  std::vector<int> sentence;
  derive(rules, 0, 0, dice, sentence);
  sentence.resize(std::min(sentence.size(), length_limit));
  return sentence;
}

}  // namespace takin::testing
