#include "lex/reports.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace takin::lex {
namespace {

std::string describe_line(const Spec& spec, RuleId rule) {
  return rule == spec.default_rule() ? "default"
                                     : std::to_string(spec.rules[rule].pattern.span.position().line);
}

bool is_plain_sequence(const Regex& regex) {
  return regex.kind == Regex::Kind::bytes ||
         (regex.kind == Regex::Kind::sequence &&
          std::all_of(regex.parts.begin(), regex.parts.end(), is_plain_sequence));
}

// flex matches such scanners with its REJECT machinery, and then counts every rule that a state accepts as
// used. Builds treat warnings as errors, so we must not warn where it does not.
bool flex_keeps_all_rules(const Spec& spec) {
  return spec.uses_reject || std::any_of(spec.rules.begin(), spec.rules.end(), [&](const Rule& rule) {
           const Pattern& pattern = rule.pattern;
           return pattern.trailing_context &&
                  (spec.actions[rule.action].rules.size() > 1 ||
                   (!is_plain_sequence(pattern.head) && !is_plain_sequence(*pattern.trailing_context)));
         });
}

// The rules that a scan in `state` is still on its way to.
std::set<RuleId> rules_ahead(const Dfa& dfa, StateId state) {
  // A bound keeps the report linear; the nearest rules are the telling ones.
  constexpr std::size_t max_states_visited = 300;
  std::set<RuleId> rules;
  std::set<StateId> seen = {dead_state, state};
  std::vector<StateId> queue = {state};
  for (std::size_t index = 0; index < std::min(queue.size(), max_states_visited); ++index) {
    rules.insert(dfa.rules_of(queue[index]).begin(), dfa.rules_of(queue[index]).end());
    for (const StateId target : dfa.row(queue[index])) {
      if (seen.insert(target).second) queue.push_back(target);
    }
  }
  return rules;
}

std::string describe_backing_up(const Spec& spec, const Dfa& dfa, StateId state) {
  std::string lines;
  for (const RuleId rule : rules_ahead(dfa, state)) lines += "\t" + describe_line(spec, rule);
  ByteSet jams;
  for (unsigned byte = 0; byte < byte_count; ++byte) jams[byte] = dfa.next(state, byte) == dead_state;
  return fmt::format(
      "State #{} is non-accepting -\n associated rule line numbers:\n{}\n out-transitions: {}\n"
      " jam-transitions: EOF {}\n\n",
      state.index(), lines, describe(~jams, spec.options.hexadecimal),
      describe(jams, spec.options.hexadecimal));
}

std::string describe_rule(const Spec& spec, RuleId rule, std::string_view remark) {
  const Position position = spec.rules[rule].pattern.span.position();
  return fmt::format("{}:{}: {}\n", position.file, position.line, remark);
}

}  // namespace

void warn_about_rules(const Spec& spec, const Dfa& dfa, Diagnostics& diagnostics) {
  const bool keeps_all_rules = flex_keeps_all_rules(spec);
  IdVector<RuleId, bool> is_used(spec.rules.size(), false);
  for (const std::vector<RuleId>& rules : dfa.outcomes) {
    for (const RuleId rule : rules) {
      is_used[rule] = true;
      if (!keeps_all_rules) break;
    }
  }
  for (const RuleId rule : IdRange<RuleId>(0, spec.default_rule().index())) {
    if (!is_used[rule]) diagnostics.warning(spec.rules[rule].pattern.span, "rule cannot be matched");
  }
  if (!spec.options.default_rule_echoes && !keeps_all_rules && is_used[spec.default_rule()]) {
    diagnostics.warning(spec.rules[spec.default_rule()].pattern.span,
                        "-s option given but default rule can be matched");
  }
}

std::string backup_report(const Spec& spec, const Dfa& dfa) {
  const IdVector<StateId, bool> is_inside_token = states_inside_tokens(dfa, spec);
  std::string report;
  std::size_t count = 0;
  for (const StateId state : dfa.states()) {
    if (!is_inside_token[state] || dfa.accepts(state)) continue;
    report += describe_backing_up(spec, dfa, state);
    ++count;
  }
  return count == 0 ? "No backing up.\n"
                    : fmt::format("{}{} backing up (non-accepting) states.\n", report, count);
}

std::string performance_report(const Spec& spec, const ScannerPlan& plan) {
  std::string report;
  for (const RuleId rule : spec.rules.ids()) {
    if (plan.rules[rule].cut.kind == Cut::Kind::by_automata) {
      report +=
          describe_rule(spec, rule, "variable trailing context: each match of this rule is read three times");
    }
  }
  if (spec.uses_reject) {
    report +=
        "REJECT entails a performance penalty: keywords are not hashed, and a rejected match is read twice\n";
  }
  if (spec.options.performance_report_level < 2) return report;

  if (plan.tracks_line_start)
    report += "the '^' operator entails a minor performance penalty on every token\n";
  if (spec.uses_yymore) report += "yymore() entails a minor performance penalty on every token\n";
  if (spec.options.text_is_array) report += "%array entails a performance penalty: every token is copied\n";
  if (spec.options.cxx_class && spec.options.is_interactive()) {
    report += "-I (interactive) entails a performance penalty: the class reads its stream a byte at a time\n";
  }
  return report;
}

std::string statistics(const Spec& spec, const Nfa& nfa, const ScannerPlan& plan) {
  const std::vector<Keyword>& slots = plan.keywords.slots;
  std::size_t cells = 0;
  for (const Table& table : plan.tables.arrays) cells += table.values.size();
  return fmt::format(
      "  scanner options: -{}{}\n  {} rules\n  {} start conditions\n  {} NFA states\n  {} DFA states\n"
      "  {} equivalence classes\n  {} keywords hashed\n  {} states as code\n  {} vector loops\n"
      "  {} table entries, in {} rows\n",
      spec.options.is_interactive() ? 'I' : 'B', spec.options.is_eight_bit() ? 8 : 7, spec.rules.size() - 1,
      spec.conditions.size(), nfa.states.size(), plan.dfa.state_count(), plan.dfa.classes.count,
      std::count_if(slots.begin(), slots.end(), [](const Keyword& keyword) { return keyword.rule.valid(); }),
      plan.code.starts.size() + plan.code.states.size(), plan.code.loops.size(), cells,
      plan.tables.packed ? "packed" : "full");
}

std::string dump(const Spec& spec, const Nfa& nfa) {
  std::string text = "NFA\n";
  for (const NfaStateId id : nfa.states.ids()) {
    const NfaState& state = nfa.states[id];
    if (state.accepts()) {
      text += fmt::format("  {}: accepts line {}\n", id.index(), describe_line(spec, state.rule));
    } else if (state.is_fork()) {
      text += fmt::format("  {}: -> {} or {}\n", id.index(), state.next.index(), state.other.index());
    } else {
      text += fmt::format("  {}: {} -> {}\n", id.index(),
                          describe(nfa.labels[state.label], spec.options.hexadecimal), state.next.index());
    }
  }
  return text;
}

std::string dump(const Spec& spec, const Dfa& dfa) {
  std::string text = "DFA\n";
  for (const ConditionId condition : spec.conditions.ids()) {
    text += fmt::format("  <{}> starts in {}, or in {} at the start of a line\n",
                        spec.conditions[condition].name, dfa.entries[entry_of(condition, false)].index(),
                        dfa.entries[entry_of(condition, true)].index());
  }
  for (const StateId state : IdRange<StateId>(1, dfa.state_count())) {
    text += fmt::format("  {}:", state.index());
    for (const RuleId rule : dfa.rules_of(state))
      text += fmt::format(" accepts line {};", describe_line(spec, rule));
    for (const Edge& edge : dfa.edges_of(state)) {
      if (edge.target == dead_state) continue;
      text += fmt::format(" {} -> {};", describe(edge.bytes, spec.options.hexadecimal), edge.target.index());
    }
    text += '\n';
  }
  return text;
}

}  // namespace takin::lex
