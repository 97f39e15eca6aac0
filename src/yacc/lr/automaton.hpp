// The LR automaton, state for state the one that bison builds.
#pragma once

#include <optional>
#include <vector>

#include "base/bit_set.hpp"
#include "yacc/grammar/grammar.hpp"

namespace takin::yacc {

using StateId = Id<struct StateTag>;

struct Transition {
  SymbolId symbol;
  StateId target;
};

struct Reduction {
  RuleId rule;
  BitSet lookaheads;  // Of tokens. Only an inconsistent state has them.
};

// A shift/reduce conflict that precedence settled.
struct Resolution {
  enum class Outcome { shift, reduce, error };

  RuleId rule;
  SymbolId token;
  Outcome outcome;
  bool by_associativity;
};

struct State {
  SymbolId symbol;  // The one that leads here; `end_token` for the first state.
  std::vector<ItemId> kernel;
  // Each is sorted by symbol or rule.
  std::vector<Transition> shifts;
  std::vector<Transition> gotos;
  std::vector<Reduction> reductions;
  // A consistent state never needs a lookahead to choose a reduction.
  bool is_consistent = true;

  // Left by `resolve_conflicts`, which also removes the shifts and lookaheads that lost.
  std::vector<SymbolId> explicit_errors;
  std::vector<Resolution> resolutions;

  // Invalid if there is no such transition.
  StateId target_on(SymbolId transition_symbol) const;
  // The state must have such a reduction.
  std::size_t reduction_index(RuleId rule) const;

  // The shifts and then the gotos.
  std::size_t transition_count() const { return shifts.size() + gotos.size(); }
  Transition& transition(std::size_t index) {
    return index < shifts.size() ? shifts[index] : gotos[index - shifts.size()];
  }
  const Transition& transition(std::size_t index) const {
    return index < shifts.size() ? shifts[index] : gotos[index - shifts.size()];
  }
};

BitSet shifted_tokens(const State& state, const Grammar& grammar);

// The first state is the start.
using Automaton = IdVector<StateId, State>;

enum class AutomatonType { lalr, ielr, canonical };
enum class DefaultReductions { most, consistent, accepting };

struct AutomatonOptions {
  AutomatonType type = AutomatonType::lalr;
  DefaultReductions default_reductions = DefaultReductions::most;
  bool keep_unreachable_states = false;
};

// Far above any written grammar, and reached in a few seconds by one whose automaton explodes.
inline constexpr std::size_t state_limit = 1'000'000;
// Items in the closures of all states. For IELR(1), also those compared to decide which states to split.
inline constexpr std::size_t automaton_size_limit = 50'000'000;

// The states and lookaheads, with conflicts still in them. Gives nothing for an automaton past the limits.
std::optional<Automaton> build_automaton(const Grammar& grammar, const AutomatonOptions& options);

}  // namespace takin::yacc
