#include "yacc/lr/gotos.hpp"

#include <algorithm>

namespace takin::yacc {

GotoNumbers::GotoNumbers(const Automaton& automaton) {
  for (const State& state : automaton) {
    firsts_.add(count());
    for (const Transition& next : state.gotos) symbols_.push_back(next.symbol);
  }
  firsts_.add(count());
}

std::uint32_t GotoNumbers::of(StateId state, SymbolId nonterminal) const {
  const auto found = std::lower_bound(symbols_.begin() + firsts_[state],
                                      symbols_.begin() + firsts_[state.next()], nonterminal);
  return static_cast<std::uint32_t>(found - symbols_.begin());
}

Predecessors find_predecessors(const Automaton& automaton) {
  Predecessors predecessors(automaton.size());
  for (const StateId id : automaton.ids()) {
    const State& state = automaton[id];
    for (std::size_t index = 0; index < state.transition_count(); ++index) {
      predecessors[state.transition(index).target].push_back(id);
    }
  }
  return predecessors;
}

std::vector<StateId> step_back(const std::vector<StateId>& states, const Predecessors& predecessors) {
  std::vector<StateId> earlier;
  for (const StateId state : states) {
    earlier.insert(earlier.end(), predecessors[state].begin(), predecessors[state].end());
  }
  return earlier;
}

std::vector<ItemId> items_before(const Automaton& automaton, StateId state, SymbolId symbol) {
  const StateId target = automaton[state].target_on(symbol);
  if (!target.valid()) return {};
  std::vector<ItemId> items = automaton[target].kernel;
  for (ItemId& item : items) item = item_before(item);
  return items;
}

}  // namespace takin::yacc
