#include "yacc/plan/glr_forks.hpp"

#include "yacc/lr/conflicts.hpp"

namespace takin::yacc {
namespace {

// An action that is one side of a conflict is explicit, except for an error from %nonassoc in a state that
// has no default reduction. There, as in bison, the error overrules the reductions that are left.
std::vector<Fork> forks_of(const State& state, const ActionRow& row, const Grammar& grammar) {
  const BitSet conflicted = conflicted_tokens(state, grammar);
  std::vector<Fork> forks;
  for (const auto& [token, action] : row.explicit_actions) {
    if (!conflicted.contains(token.index())) continue;
    Fork& fork = forks.emplace_back(Fork{token, action});
    for (const Reduction& reduction : state.reductions) {
      if (reduction.lookaheads.contains(token.index()) && Action::reduce(reduction.rule) != action)
        fork.other_rules.push_back(reduction.rule);
    }
  }
  return forks;
}

}  // namespace

ForkTable find_forks(const Analysis& analysis) {
  ForkTable forks(analysis.automaton.size());
  for (const StateId id : forks.ids()) {
    const State& state = analysis.automaton[id];
    if (analysis.is_glr && !state.is_consistent)
      forks[id] = forks_of(state, analysis.actions[id], analysis.grammar);
  }
  return forks;
}

Analysis with_stops_at(const ForkTable& forks, Analysis analysis) {
  for (const StateId state : forks.ids()) {
    auto entry = analysis.actions[state].explicit_actions.begin();
    for (const Fork& fork : forks[state]) {
      while (entry->token != fork.token) ++entry;
      entry->action = Action();
    }
  }
  return analysis;
}

}  // namespace takin::yacc
