#include "lex/codegen/actions.hpp"

namespace takin::lex {
namespace {

bool returns_name(const Action& action, const ScannerPlan& plan) {
  return !action.rules.empty() && plan.rules[action.rules.front()].action == ActionKind::returns_name;
}

void write_rule_cases(CodeWriter& out, const Action& action) {
  for (const RuleId rule : action.rules) out.print("        case {}:\n", rule_number(rule));
}

void write_end_of_file_case(CodeWriter& out, ConditionId condition) {
  out.print("        case YY_STATE_EOF({}):\n", condition.index());
}

void write_action(CodeWriter& out, const Spec& spec, ActionId id, bool has_label) {
  const Action& action = spec.actions[id];
  if (action.rules.empty() && action.end_of_file_conditions.empty()) return;
  write_rule_cases(out, action);
  for (const ConditionId condition : action.end_of_file_conditions) write_end_of_file_case(out, condition);
  if (has_label) out.print("        yy_action_{}:\n", id.index());

  // flex puts YY_USER_ACTION after the label of the last pattern, so an <<EOF>> that follows that is spared.
  if (!action.ends_with_end_of_file) {
    out.write("          YY_USER_ACTION;\n");
  } else if (!action.rules.empty()) {
    out.write("          if (yy_act < YY_END_OF_BUFFER) { YY_USER_ACTION; }\n");
  } else {
    out.write("          ;\n");
  }

  if (action.code.file != nullptr) {
    write_code(out, {&action.code, 1});
  } else {
    out.print("          {};\n",
              spec.options.default_rule_echoes ? "ECHO" : "YY_FATAL_ERROR(\"flex scanner jammed\")");
  }
  out.write("          YY_BREAK\n");
}

// The compiler makes a table of this switch only if it has not first jumped into it where it knew yy_act.
void write_returning_actions(CodeWriter& out, const std::vector<const Action*>& actions, bool has_label) {
  if (has_label) out.write("        yy_return_name:\n");
  out.write("          YY_USER_ACTION;\n          YY_HIDE_VALUE(yy_act);\n          switch (yy_act) {\n");
  for (const Action* action : actions) {
    write_rule_cases(out, *action);
    if (action == actions.back()) out.write("        default:\n");
    write_code(out, {&action->code, 1});
  }
  out.write("          }\n");
}

}  // namespace

void write_code(CodeWriter& out, std::span<const Span> pieces) {
  for (const Span& code : pieces) {
    if (!code.text().empty()) out.write_user_code(code.text(), code.position());
  }
}

void write_actions(CodeWriter& out, const Spec& spec, const ScannerPlan& plan, const ActionLabels& labels) {
  std::vector<const Action*> returning;
  for (const ActionId id : spec.actions.ids()) {
    const Action& action = spec.actions[id];
    if (returns_name(action, plan)) {
      returning.push_back(&action);
    } else {
      write_action(out, spec, id, labels.actions.contains(id));
    }
    write_code(out, action.following_code);
  }

  bool has_plain_end = false;
  for (const ConditionId condition : spec.conditions.ids()) {
    if (spec.conditions[condition].end_of_file_action.valid()) continue;
    write_end_of_file_case(out, condition);
    has_plain_end = true;
  }
  if (has_plain_end) out.write("          yyterminate();\n          break;\n");

  out.write("        default:\n");
  if (returning.empty()) {
    out.write("          YY_FATAL_ERROR(\"fatal flex scanner internal error--no action found\");\n");
  } else {
    write_returning_actions(out, returning, labels.returns);
  }
}

}  // namespace takin::lex
