// All that is decided about a deterministic parser before it is printed: its tables, and which transitions
// are also code. The tables are complete, so code that meets anything it was not written for rejoins the
// table loop.
#pragma once

#include <optional>
#include <vector>

#include "yacc/parser_options.hpp"
#include "yacc/plan/packing.hpp"
#include "yacc/plan/steps.hpp"

namespace takin::yacc {

// A place in the goto table.
struct GotoEntry {
  Landing landing;  // With an invalid node, the place is never read.
  StateId target;   // With nothing skipped, for traces.
};

// A goto is at `base + source state`, or just at `base` if it does not depend on the source. There is no
// check and no default: the parser never asks for a goto that is not there.
struct GotoColumn {
  std::int64_t base = 0;
  bool depends_on_source = false;
  std::size_t node_count = 0;  // How many different nodes it leads to.
};

// A step that has code, with the tokens that choose it; none if it is the node's fallback.
struct Branch {
  Step step;
  std::vector<SymbolId> tokens;
};

struct HotCode {
  IdVector<RuleId, bool> rules;
  IdVector<NodeId, std::vector<Branch>> branches;        // Busiest first.
  IdVector<SymbolId, std::vector<NodeId>> goto_targets;  // Likewise.
};

struct ParserPlan {
  StepGraph graph;
  Packing rows;
  std::vector<GotoEntry> gotos;
  IdVector<SymbolId, GotoColumn> goto_columns;
  // Whether the rule's action, if it has one, does no more than the default.
  IdVector<RuleId, bool> has_default_action;
  HotCode hot;
};

// `code_budget` is the most transitions that become code.
ParserPlan plan_parser(const Analysis& analysis, const Directives& directives, const ParserOptions& options,
                       std::optional<std::size_t> code_budget);

}  // namespace takin::yacc
