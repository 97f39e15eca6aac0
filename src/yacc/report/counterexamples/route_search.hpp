// Finds the cheapest derivation from the start symbol for one side of a conflict: the "shortest
// lookahead-sensitive path" of Isradisaikul and Myers, "Finding Counterexamples from Parsing Conflicts"
// (2015).
#pragma once

#include <optional>
#include <vector>

#include "yacc/report/counterexamples/corners.hpp"
#include "yacc/report/counterexamples/state_graph.hpp"

namespace takin::yacc {

struct Route {
  DerivationSteps steps;
  std::vector<StateId> stack;  // From the state of the conflict back to the start.
};

struct RouteQuery {
  StateId state;
  std::vector<ItemId> items;   // Any of them will do.
  SymbolId token;              // Must come right after the dot.
  std::vector<StateId> stack;  // If not empty, the route must have it.
};

std::optional<Route> find_route(const RouteQuery& query, const StateGraph& graph, Corners& corners,
                                const Grammar& grammar);

}  // namespace takin::yacc
