// Sets of states in which an example may begin.
//
// A search that walked back through single states would repeat all its work for each of the many places
// where, say, an expression can start. With sets it does that work once, and what is learnt about a set
// serves every conflict.
#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "base/hash.hpp"
#include "yacc/report/counterexamples/state_graph.hpp"

namespace takin::yacc {

using StateSetId = Id<struct StateSetTag>;

class StateSets {
 public:
  // An item, and the states of a set that have it.
  struct Holders {
    ItemId item;
    StateSetId states;
  };

  explicit StateSets(const StateGraph& graph) : graph_(graph) {}

  // Invalid for the empty set.
  StateSetId intern(std::vector<StateId> states);
  // The states must all be reached by one symbol.
  StateSetId predecessors(StateSetId set);
  // The items that have `nonterminal` after the dot.
  const std::vector<Holders>& holders_before(StateSetId set, SymbolId nonterminal);

  // How many states and items have been handled so far.
  std::size_t work() const { return work_; }

 private:
  struct Entry {
    const std::vector<StateId>* states;
    std::optional<StateSetId> predecessors;
  };

  const StateGraph& graph_;
  std::unordered_map<std::vector<StateId>, StateSetId, SequenceHash> ids_;
  IdVector<StateSetId, Entry> entries_;
  std::map<std::pair<StateSetId, SymbolId>, std::vector<Holders>> holders_;
  std::size_t work_ = 0;
};

}  // namespace takin::yacc
