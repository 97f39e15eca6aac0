// A grammar with its finished automaton: what reports describe and what parsers are planned from.
#pragma once

#include <optional>

#include "yacc/lr/action_table.hpp"

namespace takin::yacc {

struct Analysis {
  Grammar grammar;
  AutomatonOptions options;
  bool is_glr = false;
  Automaton automaton;
  ActionTable actions;
  IdVector<RuleId, bool> is_reduced;  // False for a rule that conflicts have made useless.
  // Of all states, those that turned out to be unreachable included.
  std::vector<Resolution> resolutions;
};

AutomatonOptions read_automaton_options(DefineReader& defines);

std::optional<Analysis> analyze(Grammar grammar, const AutomatonOptions& options, bool is_glr,
                                Reporter& reporter);

// Compares the conflicts with `%expect` and `%expect-rr`. Returns whether it reported any that are there.
bool check_conflicts(const Analysis& analysis, const Directives& directives, Reporter& reporter);

// Warns of rules that conflicts have made useless, and of precedence that settled nothing.
void check_usefulness(const Analysis& analysis, Reporter& reporter);

}  // namespace takin::yacc
