#include "yacc/lr/automaton.hpp"

#include <algorithm>

#include "yacc/lr/canonical.hpp"
#include "yacc/lr/ielr.hpp"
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

std::size_t State::reduction_index(RuleId rule) const {
  const auto found = std::partition_point(reductions.begin(), reductions.end(),
                                          [&](const Reduction& reduction) { return reduction.rule < rule; });
  return static_cast<std::size_t>(found - reductions.begin());
}

BitSet shifted_tokens(const State& state, const Grammar& grammar) {
  BitSet tokens(grammar.token_count);
  for (const Transition& shift : state.shifts) tokens.insert(shift.symbol.index());
  return tokens;
}

std::optional<Automaton> build_automaton(const Grammar& grammar, const AutomatonOptions& options) {
  std::optional<Automaton> lr0 = build_lr0(grammar);
  if (!lr0) return std::nullopt;
  switch (options.type) {
    case AutomatonType::ielr: return build_ielr(std::move(*lr0), grammar, options.default_reductions);
    case AutomatonType::canonical:
      return build_canonical(std::move(*lr0), grammar, options.default_reductions);
    default: add_lalr_lookaheads(*lr0, grammar, options.default_reductions); return lr0;
  }
}

}  // namespace takin::yacc
