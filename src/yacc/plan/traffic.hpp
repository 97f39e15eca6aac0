// A guess at how often each transition is taken, from a seeded random walk over the parser.
//
// Only speed depends on it. The walk favours the tokens that many states shift, since those are the names,
// numbers and brackets of a language, and it is biased towards reducing so that phrases come to an end.
#pragma once

#include <vector>

#include "yacc/plan/steps.hpp"

namespace takin::yacc {

template <typename Target>
struct Flow {
  Target target;
  std::uint32_t count;
};

// Each list is sorted, busiest first.
struct Traffic {
  IdVector<NodeId, std::vector<Flow<Step>>> decisions;  // Of the nodes that look at a token.
  IdVector<SymbolId, std::vector<Flow<NodeId>>> gotos;
  IdVector<RuleId, std::uint32_t> reductions;
};

Traffic guess_traffic(const StepGraph& graph, const Analysis& analysis);

}  // namespace takin::yacc
