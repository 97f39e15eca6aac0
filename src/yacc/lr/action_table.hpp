// What the parser does in each state on each token, once remaining conflicts go to the shift or the earlier
// rule.
#pragma once

#include <vector>

#include "yacc/lr/automaton.hpp"

namespace takin::yacc {

class Action {
 public:
  Action() = default;  // A syntax error.
  static Action shift(StateId target) { return Action(static_cast<std::int32_t>(target.index()) + 1); }
  static Action reduce(RuleId rule) { return Action(-static_cast<std::int32_t>(rule.index()) - 1); }

  bool is_error() const { return code_ == 0; }
  bool is_shift() const { return code_ > 0; }
  bool is_reduce() const { return code_ < 0; }
  StateId target() const { return StateId(static_cast<std::size_t>(code_ - 1)); }
  RuleId rule() const { return RuleId(static_cast<std::size_t>(-code_ - 1)); }
  bool operator==(const Action&) const = default;

 private:
  explicit Action(std::int32_t code) : code_(code) {}
  std::int32_t code_ = 0;
};

struct TokenAction {
  SymbolId token;
  Action action;
};

// Users can observe which actions are explicit. A syntax error lists their tokens, and a state that has none
// takes its default without reading a token: an action that switches the scanner's start condition counts on
// that.
struct ActionRow {
  std::vector<TokenAction> explicit_actions;  // Sorted by token.
  Action default_action;
};

using ActionTable = IdVector<StateId, ActionRow>;

// For a GLR parser, an action that is one side of a conflict stays explicit.
ActionTable build_action_table(const Automaton& automaton, const Grammar& grammar,
                               DefaultReductions default_reductions, bool is_glr);

// Whether a deterministic parser can still reduce by each useful rule.
IdVector<RuleId, bool> find_reduced_rules(const ActionTable& table, const Grammar& grammar);

}  // namespace takin::yacc
