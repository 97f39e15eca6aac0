// The automaton as the generated parser walks it, with the reductions that do nothing taken out.
//
// A unit rule that only passes its value on changes nothing but the state on top of the stack. Once the state
// under it is known, as it is after a goto, a whole chain of them can be followed at generation time. So a
// goto leads to a *node*, which decides as the last state of the chain would for each token.
#pragma once

#include <cstdint>
#include <vector>

#include "yacc/lr/analysis.hpp"

namespace takin::yacc {

using NodeId = Id<struct NodeTag>;
using RowId = Id<struct RowTag>;

// What to do next, as one number of the generated tables.
class Step {
 public:
  Step() = default;  // Stop: accept in a final state, and elsewhere a syntax error.
  static Step reduce(RuleId rule) { return Step(-static_cast<std::int32_t>(rule.index())); }
  // To a state's own node this shifts the lookahead. To a shortcut it does not.
  static Step enter(NodeId node) { return Step(static_cast<std::int32_t>(node.index())); }

  bool is_reduce() const { return code_ < 0; }
  bool is_enter() const { return code_ > 0; }
  RuleId rule() const { return RuleId(static_cast<std::size_t>(-code_)); }
  NodeId node() const { return NodeId(static_cast<std::size_t>(code_)); }
  std::int32_t code() const { return code_; }
  bool operator==(const Step&) const = default;

 private:
  explicit Step(std::int32_t code) : code_(code) {}
  std::int32_t code_ = 0;
};

Step step_for(Action action);

struct RowEntry {
  SymbolId token;
  Step step;
  bool operator==(const RowEntry&) const = default;
};

using Row = std::vector<RowEntry>;  // Sorted by token.

// The first nodes are the states themselves, with nothing skipped, and serve errors and traces too. A
// *shortcut* is a node without a row that a step enters: it puts the last state of a chain on top, and goes
// on from there.
struct Node {
  StateId state;
  RowId row;  // Invalid if the node decides without a lookahead.
  Step fallback;
  // For a shortcut: how many reductions it stands for. They still count for a user's YYLLOC_DEFAULT.
  std::uint32_t skipped = 0;
};

// Where a goto or a shift leads, and how many reductions that passes over.
struct Landing {
  NodeId node;
  std::uint32_t skipped = 0;
  bool operator==(const Landing&) const = default;
};

struct StepGraph {
  IdVector<NodeId, Node> nodes;
  IdVector<RowId, Row> rows;
  IdVector<StateId, std::vector<Landing>> landings;  // For each of the state's gotos.
  IdVector<RuleId, bool> is_skippable;
  bool keeps_counts = false;  // Only a parser with locations must know how many reductions it skips.

  bool is_shortcut(Step step) const { return step.is_enter() && step.node().index() >= landings.size(); }
  Step step_on(NodeId node, SymbolId token) const;
};

// The parser accepts as soon as it gets there.
bool is_final(const State& state, const Grammar& grammar);

StepGraph build_step_graph(const Analysis& analysis, IdVector<RuleId, bool> is_skippable, bool keeps_counts);

Landing landing_of_goto(const StepGraph& graph, const Automaton& automaton, StateId source,
                        SymbolId nonterminal);

// The tables shift to plain states, so that rows can be shared. Code knows its source, and can go further.
Landing landing_of_shift(const StepGraph& graph, const Analysis& analysis, StateId source, NodeId target);

}  // namespace takin::yacc
