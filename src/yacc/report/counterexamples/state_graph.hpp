// An automaton, for walking backwards from a conflict.
#pragma once

#include <vector>

#include "yacc/lr/gotos.hpp"

namespace takin::yacc {

class StateGraph {
 public:
  static constexpr std::size_t unreachable = SIZE_MAX;

  explicit StateGraph(const Automaton& automaton);

  const Automaton& automaton() const { return automaton_; }
  const Predecessors& predecessors() const { return predecessors_; }
  // The fewest transitions that lead there from the start.
  std::size_t depth(StateId state) const { return depths_[state]; }

 private:
  const Automaton& automaton_;
  Predecessors predecessors_;
  IdVector<StateId, std::size_t> depths_;
};

}  // namespace takin::yacc
