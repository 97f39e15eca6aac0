#include "yacc/lr/action_table.hpp"

#include <algorithm>

#include "yacc/lr/conflicts.hpp"

namespace takin::yacc {
namespace {

ActionRow consistent_row(const State& state) {
  ActionRow row;
  row.explicit_actions.reserve(state.shifts.size());
  for (const Transition& shift : state.shifts)
    row.explicit_actions.push_back({shift.symbol, Action::shift(shift.target)});
  if (!state.reductions.empty()) row.default_action = Action::reduce(state.reductions.front().rule);
  return row;
}

ActionRow inconsistent_row(const State& state, const Grammar& grammar, bool may_have_default, bool is_glr) {
  BitSet taken = shifted_tokens(state, grammar);
  // A default would reduce before recovery has had its chance here.
  may_have_default = may_have_default && !taken.contains(error_token.index());
  for (const SymbolId token : state.explicit_errors) taken.insert(token.index());

  ActionRow row = consistent_row(state);
  row.default_action = Action();
  std::vector<Reduction> winners = state.reductions;
  std::size_t most_tokens = 0;
  for (Reduction& reduction : winners) {
    reduction.lookaheads.erase_all(taken);
    taken.insert_all(reduction.lookaheads);
    if (const std::size_t count = reduction.lookaheads.size(); may_have_default && count > most_tokens) {
      most_tokens = count;
      row.default_action = Action::reduce(reduction.rule);
    }
  }

  for (Reduction& reduction : winners) {
    const Action action = Action::reduce(reduction.rule);
    if (action == row.default_action && !is_glr) continue;
    if (action == row.default_action) reduction.lookaheads.keep_only(conflicted_tokens(state, grammar));
    reduction.lookaheads.for_each([&](std::size_t token) {
      row.explicit_actions.push_back({SymbolId(token), action});
    });
  }
  if (!row.default_action.is_error()) {
    for (const SymbolId token : state.explicit_errors) row.explicit_actions.push_back({token, Action()});
  }
  if (row.explicit_actions.size() > state.shifts.size()) {
    std::stable_sort(
        row.explicit_actions.begin(), row.explicit_actions.end(),
        [](const TokenAction& left, const TokenAction& right) { return left.token < right.token; });
  }
  return row;
}

}  // namespace

ActionTable build_action_table(const Automaton& automaton, const Grammar& grammar,
                               DefaultReductions default_reductions, bool is_glr) {
  ActionTable table;
  table.reserve(automaton.size());
  for (const State& state : automaton) {
    table.add(state.is_consistent
                  ? consistent_row(state)
                  : inconsistent_row(state, grammar, default_reductions == DefaultReductions::most, is_glr));
  }
  return table;
}

IdVector<RuleId, bool> find_reduced_rules(const ActionTable& table, const Grammar& grammar) {
  IdVector<RuleId, bool> is_reduced(grammar.useful_rule_count);
  for (const ActionRow& row : table) {
    if (row.default_action.is_reduce()) is_reduced[row.default_action.rule()] = true;
    for (const TokenAction& entry : row.explicit_actions) {
      if (entry.action.is_reduce()) is_reduced[entry.action.rule()] = true;
    }
  }
  return is_reduced;
}

}  // namespace takin::yacc
