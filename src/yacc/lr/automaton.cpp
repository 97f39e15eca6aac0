#include "yacc/lr/automaton.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "yacc/lr/lalr.hpp"
#include "yacc/lr/lr0.hpp"

namespace takin::yacc {

StateId State::target_on(SymbolId transition_symbol) const {
  const std::vector<Transition>& sorted =
      gotos.empty() || transition_symbol < gotos.front().symbol ? shifts : gotos;
  const auto found = std::partition_point(
      sorted.begin(), sorted.end(), [&](const Transition& next) { return next.symbol < transition_symbol; });
  return found != sorted.end() && found->symbol == transition_symbol ? found->target : StateId();
}

const Reduction& State::reduction_by(RuleId rule) const {
  return *std::partition_point(reductions.begin(), reductions.end(),
                               [&](const Reduction& reduction) { return reduction.rule < rule; });
}

std::optional<Automaton> build_automaton(const Grammar& grammar, const AutomatonOptions& options,
                                         Reporter& reporter) {
  std::optional<Automaton> automaton = build_lr0(grammar);
  if (!automaton) {
    reporter.error({}, fmt::format("the automaton is past the limit of {} states or {} items", state_limit,
                                   automaton_size_limit));
    return std::nullopt;
  }
  add_lalr_lookaheads(*automaton, grammar, options.default_reductions);
  return automaton;
}

}  // namespace takin::yacc
