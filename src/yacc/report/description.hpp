// The facts that every form of report lists, in bison's order and words.
#pragma once

#include <string>
#include <vector>

#include "yacc/lr/analysis.hpp"
#include "yacc/lr/conflicts.hpp"
#include "yacc/lr/lr0.hpp"

namespace takin::yacc {

struct ReductionEntry {
  SymbolId token;  // Invalid for the default reduction.
  RuleId rule;
  bool is_enabled = true;  // False for the loser of a conflict.
};

class Description {
 public:
  explicit Description(const Analysis& described);

  const std::string& name(SymbolId symbol) const { return grammar.symbols[symbol].name(); }
  const std::string& left_name(RuleId rule) const { return name(grammar.rules[rule].left.symbol); }
  // "a, b, c"
  std::string names(const BitSet& tokens) const;

  // The number and left side of a rule in a list, where a bar stands for the left side of the one before.
  std::string heading(RuleId rule, RuleId previous = {}) const;
  // The right side with a dot in it, each word after a space.
  std::string dotted(ItemId item, std::string_view dot) const;

  // Without the undefined token, which reports leave out.
  std::vector<SymbolId> tokens_by_code() const;
  const std::vector<RuleId>& rules_using(SymbolId symbol) const { return mentions_[symbol].on_right; }
  bool is_unused(SymbolId token) const;

  // The kernel, with or without the items that it implies, in the order of the rules.
  std::vector<ItemId> items(StateId state, bool with_closure) const;
  // Null unless the item is complete and the state needs lookaheads to choose it.
  const BitSet* lookaheads(StateId state, ItemId item) const;
  // By token, and then the default. A token on which the default has no rival is left out.
  std::vector<ReductionEntry> reductions(StateId state) const;
  // Such as `%left '+'` or `'+' < '*'`.
  std::string reason(const Resolution& resolution) const;

  const Analysis& analysis;
  const Grammar& grammar;
  const Automaton& automaton;

 private:
  struct Mentions {
    std::vector<RuleId> on_right;  // Useful rules only.
    bool gives_precedence = false;
  };

  IdVector<SymbolId, Mentions> mentions_;
  mutable Closure closure_;
};

// "left", "right", "nonassoc" or "precedence".
std::string_view keyword_of(Associativity associativity);
// "shift", "reduce" or "error".
std::string_view keyword_of(Resolution::Outcome outcome);
// Such as "1 shift/reduce, 2 reduce/reduce", and empty for none.
std::string describe(const ConflictCounts& counts);

}  // namespace takin::yacc
