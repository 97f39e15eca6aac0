// An example for each cause of conflicts, with the two ways in which the parser could go on.
#pragma once

#include <optional>
#include <vector>

#include "yacc/report/counterexamples/causes.hpp"
#include "yacc/report/counterexamples/derivation.hpp"

namespace takin::yacc {

// It shows the first conflict of its cause.
struct Counterexample {
  Cause cause;
  ItemId first_item;  // Which of the conflict's it uses.
  // Whether both derivations are of one example. If not, each starts at `$accept`.
  bool is_unifying = false;
  // The shift or the earlier reduction, and then the other. Empty if it is too large to show.
  std::optional<Derivation> first;
  std::optional<Derivation> second;
};

// The result depends on the grammar alone, and never on the speed of the machine.
std::vector<Counterexample> find_counterexamples(const Analysis& analysis);

struct ExplainedConflict {
  const Conflict* conflict;
  const Counterexample* counterexample;
};

IdVector<StateId, std::vector<ExplainedConflict>> conflicts_by_state(
    const std::vector<Counterexample>& counterexamples, const Automaton& automaton);

}  // namespace takin::yacc
