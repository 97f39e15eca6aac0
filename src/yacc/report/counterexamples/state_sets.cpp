#include "yacc/report/counterexamples/state_sets.hpp"

#include <algorithm>

namespace takin::yacc {

StateSetId StateSets::intern(std::vector<StateId> states) {
  if (states.empty()) return {};
  work_ += states.size();
  std::sort(states.begin(), states.end());
  const auto [entry, is_new] = ids_.try_emplace(std::move(states));
  if (is_new) entry->second = entries_.add({&entry->first});
  return entry->second;
}

StateSetId StateSets::predecessors(StateSetId set) {
  if (!entries_[set].predecessors) {
    const StateSetId earlier = intern(step_back(*entries_[set].states, graph_.predecessors()));
    entries_[set].predecessors = earlier;
  }
  return *entries_[set].predecessors;
}

const std::vector<StateSets::Holders>& StateSets::holders_before(StateSetId set, SymbolId nonterminal) {
  const auto [entry, is_new] = holders_.try_emplace({set, nonterminal});
  if (!is_new) return entry->second;

  std::map<ItemId, std::vector<StateId>> holders;
  for (const StateId state : *entries_[set].states) {
    for (const ItemId item : items_before(graph_.automaton(), state, nonterminal))
      holders[item].push_back(state);
  }
  for (auto& [item, states] : holders) entry->second.push_back({item, intern(std::move(states))});
  return entry->second;
}

}  // namespace takin::yacc
