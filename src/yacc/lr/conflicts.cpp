#include "yacc/lr/conflicts.hpp"

#include <algorithm>
#include <utility>

namespace takin::yacc {
namespace {

using Outcome = Resolution::Outcome;

// Earlier rules go first, so a shift that one has removed is no longer in conflict with the next.
void resolve_state(State& state, const Grammar& grammar) {
  BitSet shifted = shifted_tokens(state, grammar);
  for (Reduction& reduction : state.reductions) {
    BitSet contested = reduction.lookaheads;
    contested.keep_only(shifted);
    contested.for_each([&](std::size_t token) {
      const std::optional<Resolution> resolution =
          resolve_by_precedence(grammar, reduction.rule, SymbolId(token));
      if (!resolution) return;
      if (resolution->outcome != Outcome::shift) shifted.erase(token);
      if (resolution->outcome != Outcome::reduce) reduction.lookaheads.erase(token);
      if (resolution->outcome == Outcome::error) state.explicit_errors.emplace_back(token);
      state.resolutions.push_back(*resolution);
    });
  }
  std::erase_if(state.shifts,
                [&](const Transition& shift) { return !shifted.contains(shift.symbol.index()); });
}

}  // namespace

std::optional<Resolution> resolve_by_precedence(const Grammar& grammar, RuleId rule, SymbolId token) {
  const int rule_level = grammar.precedence_of(rule);
  const int token_level = grammar.symbols[token].precedence;
  if (rule_level == 0 || token_level == 0) return std::nullopt;
  if (rule_level != token_level) {
    return Resolution{rule, token, rule_level > token_level ? Outcome::reduce : Outcome::shift, false};
  }
  switch (grammar.symbols[token].associativity) {
    case Associativity::left: return Resolution{rule, token, Outcome::reduce, true};
    case Associativity::right: return Resolution{rule, token, Outcome::shift, true};
    case Associativity::nonassociative: return Resolution{rule, token, Outcome::error, true};
    default: return std::nullopt;
  }
}

void resolve_conflicts(Automaton& automaton, const Grammar& grammar) {
  for (State& state : automaton) {
    if (!state.is_consistent) resolve_state(state, grammar);
  }
}

void remove_unreachable_states(Automaton& automaton) {
  const auto for_each_transition = [](State& state, auto visit) {
    for (Transition& next : state.shifts) visit(next);
    for (Transition& next : state.gotos) visit(next);
  };

  IdVector<StateId, char> is_reached(automaton.size());
  std::vector<StateId> reached = {StateId(0)};
  is_reached.front() = 1;
  for (std::size_t index = 0; index < reached.size(); ++index) {
    for_each_transition(automaton[reached[index]], [&](const Transition& next) {
      if (std::exchange(is_reached[next.target], 1) == 0) reached.push_back(next.target);
    });
  }
  if (reached.size() == automaton.size()) return;

  std::sort(reached.begin(), reached.end());
  IdVector<StateId, StateId> new_ids(automaton.size());
  Automaton kept;
  for (const StateId state : reached) new_ids[state] = kept.add(std::move(automaton[state]));
  for (State& state : kept)
    for_each_transition(state, [&](Transition& next) { next.target = new_ids[next.target]; });
  automaton = std::move(kept);
}

BitSet conflicted_tokens(const State& state, const Grammar& grammar) {
  BitSet seen = shifted_tokens(state, grammar);
  BitSet conflicted(grammar.token_count);
  for (const Reduction& reduction : state.reductions) {
    BitSet again = reduction.lookaheads;
    again.keep_only(seen);
    conflicted.insert_all(again);
    seen.insert_all(reduction.lookaheads);
  }
  return conflicted;
}

ConflictCounts count_conflicts(const State& state, const Grammar& grammar) {
  if (state.is_consistent) return {};
  BitSet reduced(grammar.token_count);
  std::size_t choices = 0;
  for (const Reduction& reduction : state.reductions) {
    reduced.insert_all(reduction.lookaheads);
    choices += reduction.lookaheads.size();
  }
  BitSet contested = shifted_tokens(state, grammar);
  contested.keep_only(reduced);
  return {contested.size(), choices - reduced.size()};
}

}  // namespace takin::yacc
