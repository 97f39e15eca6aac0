// What the generator tells the author about a scanner.
#pragma once

#include <string>

#include "base/diagnostics.hpp"
#include "lex/plan/plan.hpp"

namespace takin::lex {

// These two take the automaton before it is planned, when each state still knows all its rules.
void warn_about_rules(const Spec& spec, const Dfa& dfa, Diagnostics& diagnostics);
std::string backup_report(const Spec& spec, const Dfa& dfa);

std::string performance_report(const Spec& spec, const ScannerPlan& plan);
std::string statistics(const Spec& spec, const Nfa& nfa, const ScannerPlan& plan);
std::string dump(const Spec& spec, const Nfa& nfa);
std::string dump(const Spec& spec, const Dfa& dfa);

}  // namespace takin::lex
