// The LR(0) states, numbered breadth first with each state's successors in the order of their symbols.
#pragma once

#include <optional>
#include <vector>

#include "yacc/lr/automaton.hpp"

namespace takin::yacc {

// Closes item sets, in time linear in the result.
class Closure {
 public:
  explicit Closure(const Grammar& grammar) : grammar_(grammar), last_visit_(grammar.symbols.size()) {}

  // The kernel, then the items that it implies, in no set order. Valid until the next call.
  const std::vector<ItemId>& of(const std::vector<ItemId>& kernel);

 private:
  const Grammar& grammar_;
  std::vector<ItemId> items_;
  IdVector<SymbolId, std::size_t> last_visit_;
  std::size_t visit_ = 0;
};

// Gives nothing if the automaton grows past the limits.
std::optional<Automaton> build_lr0(const Grammar& grammar);

}  // namespace takin::yacc
