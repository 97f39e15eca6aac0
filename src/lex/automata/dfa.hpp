// A deterministic automaton over classes of bytes that it cannot tell apart.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "lex/automata/nfa.hpp"

namespace takin::lex {

using StateId = Id<struct StateTag>;
using OutcomeId = Id<struct OutcomeTag>;

// The state from which nothing can match, and the outcome of the states that accept no rule.
constexpr StateId dead_state(0);
constexpr OutcomeId no_outcome(0);

struct ByteClasses {
  std::array<std::uint8_t, byte_count> class_of{};
  std::size_t count = 1;
};

struct Edge {
  ByteSet bytes;
  StateId target;
};

struct Dfa {
  ByteClasses classes;
  // A row for each state, with a column for each class.
  std::vector<StateId> transitions;
  IdVector<StateId, OutcomeId> outcome_of;
  // The rules that a state accepts, best first.
  IdVector<OutcomeId, std::vector<RuleId>> outcomes;
  IdVector<EntryId, StateId> entries;

  std::size_t state_count() const { return outcome_of.size(); }
  IdRange<StateId> states() const { return outcome_of.ids(); }
  std::span<const StateId> row(StateId state) const {
    return {transitions.data() + state.index() * classes.count, classes.count};
  }
  StateId next(StateId state, unsigned byte) const { return row(state)[classes.class_of[byte]]; }

  const std::vector<RuleId>& rules_of(StateId state) const { return outcomes[outcome_of[state]]; }
  bool accepts(StateId state) const { return outcome_of[state] != no_outcome; }
  RuleId winner(StateId state) const { return accepts(state) ? rules_of(state).front() : RuleId(); }
  // Whether no byte can extend a match that has come this far.
  bool is_final(StateId state) const;
  // One edge for each target, the dead state included.
  std::vector<Edge> edges_of(StateId state) const;
};

// The subset construction. Past the limit in the options, it names the rule that is most to blame.
std::optional<Dfa> determinize(const Nfa& nfa, const Spec& spec, Diagnostics& diagnostics);

// The equivalent automaton with the fewest states and classes. After the dead state come those that accept
// nothing, then those that accept, and last the final ones, so that a scanner tells them apart by number.
Dfa minimize(const Dfa& dfa);

// Which states a scan for a token can enter by reading a byte.
IdVector<StateId, bool> states_inside_tokens(const Dfa& dfa, const Spec& spec);

// Which states can go on reading for ever without accepting. Only they can make a scanner back up far.
IdVector<StateId, bool> states_that_can_stray(const Dfa& dfa);

}  // namespace takin::lex
