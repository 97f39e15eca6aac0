#include "lex/plan/plan.hpp"

#include <algorithm>

namespace takin::lex {
namespace {

// Without REJECT only the best rule of a state matters, and many more states turn out to be the same.
void keep_only_winners(Dfa& dfa, std::size_t rule_count) {
  for (OutcomeId& outcome : dfa.outcome_of) {
    if (outcome != no_outcome) outcome = OutcomeId(rule_number(dfa.outcomes[outcome].front()));
  }
  dfa.outcomes.assign(1, {});
  for (const RuleId rule : IdRange<RuleId>(0, rule_count)) dfa.outcomes.add({rule});
}

}  // namespace

ScannerPlan plan_scanner(const Spec& spec, Dfa dfa) {
  ScannerPlan plan;
  // A scanner that loads its tables has no part of the automaton built in.
  const bool is_built_in = !spec.options.tables_file;
  if (!spec.uses_reject) {
    if (is_built_in) plan.keywords = lift_keywords(spec, dfa);
    keep_only_winners(dfa, spec.rules.size());
  }
  plan.dfa = minimize(dfa);
  plan.independent_actions = actions_are_independent(spec);
  plan.rules = plan_rules(spec, plan.independent_actions);
  plan.tables = plan_tables(plan.dfa, spec);

  const IdVector<StateId, bool> strays = states_that_can_stray(plan.dfa);
  if (is_built_in) plan.code = plan_direct_code(spec, plan.dfa, plan.rules, strays);
  plan.remembers_failures = std::find(strays.begin(), strays.end(), true) != strays.end();
  plan.tracks_line_start = std::any_of(spec.rules.begin(), spec.rules.end(),
                                       [](const Rule& rule) { return rule.pattern.at_line_start; });
  return plan;
}

}  // namespace takin::lex
