#include "yacc/report/counterexamples/state_graph.hpp"

namespace takin::yacc {

StateGraph::StateGraph(const Automaton& automaton)
    : automaton_(automaton),
      predecessors_(find_predecessors(automaton)),
      depths_(automaton.size(), unreachable) {
  std::vector<StateId> reached = {StateId(0)};
  depths_.front() = 0;
  for (std::size_t done = 0; done < reached.size(); ++done) {
    const StateId source = reached[done];
    for (std::size_t index = 0; index < automaton[source].transition_count(); ++index) {
      const StateId target = automaton[source].transition(index).target;
      if (depths_[target] != unreachable) continue;
      depths_[target] = depths_[source] + 1;
      reached.push_back(target);
    }
  }
}

}  // namespace takin::yacc
