// The cases of the switch that holds the actions.
#pragma once

#include <set>
#include <span>

#include "emit/code_writer.hpp"
#include "lex/plan/plan.hpp"

namespace takin::lex {

// The places in the switch that direct code jumps to. Only they get labels, since unused ones draw warnings.
struct ActionLabels {
  std::set<ActionId> actions;  // yy_action_N
  bool returns = false;        // yy_return_name
};

void write_code(CodeWriter& out, std::span<const Span> pieces);
void write_actions(CodeWriter& out, const Spec& spec, const ScannerPlan& plan, const ActionLabels& labels);

}  // namespace takin::lex
