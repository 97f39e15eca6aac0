#include "yacc/report/counterexamples/derivation.hpp"

#include <span>

namespace takin::yacc {
namespace {

Derivation expand(SymbolId symbol, std::span<const RuleId>& expansions, const Grammar& grammar) {
  if (expansions.empty()) return {symbol};
  Derivation tree = {symbol, expansions.front()};
  expansions = expansions.subspan(1);
  if (!tree.rule.valid()) return tree;
  for (const Occurrence& occurrence : grammar.rules[tree.rule].right) {
    tree.children.push_back(expand(occurrence.symbol, expansions, grammar));
  }
  return tree;
}

}  // namespace

std::vector<SymbolId> Derivation::leaves() const {
  if (!rule.valid()) return {symbol};
  std::vector<SymbolId> all;
  for (const Derivation& child : children) {
    const std::vector<SymbolId> some = child.leaves();
    all.insert(all.end(), some.begin(), some.end());
  }
  return all;
}

std::optional<Derivation> build_derivation(const DerivationSteps& steps, const Grammar& grammar) {
  if (steps.spine.size() + steps.expansions.size() > derivation_step_limit) return std::nullopt;

  std::span<const RuleId> expansions = steps.expansions;
  Derivation inner;  // The dot, at first.
  for (const ItemId item : steps.spine) {
    Derivation outer = {grammar.left_of(item), grammar.items[item].rule};
    const std::vector<Occurrence>& right = grammar.rules[outer.rule].right;
    std::size_t place = 0;
    for (; place < grammar.dot_of(item); ++place) outer.children.push_back({right[place].symbol});
    if (inner.symbol.valid()) ++place;
    outer.children.push_back(std::move(inner));
    for (; place < right.size(); ++place) {
      outer.children.push_back(expand(right[place].symbol, expansions, grammar));
    }
    inner = std::move(outer);
  }
  return inner;
}

}  // namespace takin::yacc
