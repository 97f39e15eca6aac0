#include "yacc/plan/glr_forks.hpp"

#include <algorithm>

#include "yacc/lr/conflicts.hpp"

namespace takin::yacc {
namespace {

// Where the action on `token` is or would be.
template <typename Actions>
auto place_of(Actions& actions, SymbolId token) {
  return std::partition_point(actions.begin(), actions.end(),
                              [&](const TokenAction& entry) { return entry.token < token; });
}

Fork fork_on(SymbolId token, const State& state, const ActionRow& row) {
  const auto entry = place_of(row.explicit_actions, token);
  const bool is_explicit = entry != row.explicit_actions.end() && entry->token == token;
  Fork fork = {token, is_explicit ? entry->action : row.default_action};
  for (const Reduction& reduction : state.reductions) {
    if (reduction.lookaheads.contains(token.index()) && Action::reduce(reduction.rule) != fork.kept)
      fork.other_rules.push_back(reduction.rule);
  }
  return fork;
}

}  // namespace

ForkTable find_forks(const Analysis& analysis) {
  ForkTable forks(analysis.automaton.size());
  for (const StateId id : forks.ids()) {
    const State& state = analysis.automaton[id];
    if (state.is_consistent) continue;
    conflicted_tokens(state, analysis.grammar).for_each([&](std::size_t token) {
      forks[id].push_back(fork_on(SymbolId(token), state, analysis.actions[id]));
    });
  }
  return forks;
}

Analysis with_stops_at(const ForkTable& forks, Analysis analysis) {
  for (const StateId state : forks.ids()) {
    std::vector<TokenAction>& actions = analysis.actions[state].explicit_actions;
    for (const Fork& fork : forks[state]) {
      auto entry = place_of(actions, fork.token);
      if (entry == actions.end() || entry->token != fork.token) entry = actions.insert(entry, {fork.token});
      entry->action = Action();
    }
  }
  return analysis;
}

}  // namespace takin::yacc
