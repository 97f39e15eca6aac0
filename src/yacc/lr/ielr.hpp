// IELR(1), after Denny and Malloy, "The IELR(1) algorithm for generating minimal LR(1) parser tables for
// non-LR(1) grammars with conflict resolution" (2010).
//
// A state is split only where merging would change what the parser does. The LR(0) states keep their numbers,
// and the copies follow in the order in which they are made.
#pragma once

#include <optional>

#include "yacc/lr/automaton.hpp"

namespace takin::yacc {

// Gives nothing if the automaton grows past the limits.
std::optional<Automaton> build_ielr(Automaton lr0, const Grammar& grammar,
                                    DefaultReductions default_reductions);

}  // namespace takin::yacc
