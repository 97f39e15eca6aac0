#include "yacc/report/counterexamples/counterexamples.hpp"

#include <algorithm>
#include <cassert>

#include "yacc/lr/lr0.hpp"
#include "yacc/report/counterexamples/route_search.hpp"
#include "yacc/report/counterexamples/unifying_search.hpp"

namespace takin::yacc {
namespace {

// For the unifying searches. The causes share the total, so a grammar with thousands does not take hours.
constexpr std::size_t total_steps = 8'000'000;
constexpr std::size_t most_steps_per_cause = 500'000;
constexpr std::size_t least_steps_per_cause = 2'000;

using StepsOfBoth = std::array<DerivationSteps, 2>;

SymbolId first_of(const BitSet& tokens) {
  std::size_t token = 0;
  while (!tokens.contains(token)) ++token;
  return SymbolId(token);
}

class Explainer {
 public:
  Explainer(const Analysis& analysis, std::size_t step_limit)
      : analysis_(analysis),
        grammar_(analysis.grammar),
        step_limit_(step_limit),
        graph_(analysis.automaton),
        state_sets_(graph_),
        corners_(grammar_) {}

  Counterexample explain(Cause cause) {
    const Conflict& conflict = cause.conflicts.front();
    std::optional<StepsOfBoth> steps;
    if (!cause.comes_from_merging) {
      steps = find_unifying(
          {conflict.state, conflict.first_items, conflict.second_item, conflict.tokens, step_limit_},
          state_sets_, corners_, grammar_);
    }
    if (!steps) steps = find_routes(conflict, conflict.state, graph_);
    if (!steps) steps = find_routes_without_precedence(conflict);
    assert(steps);
    std::optional<Derivation> first = build_derivation(steps->front(), grammar_);
    std::optional<Derivation> second = build_derivation(steps->back(), grammar_);
    const bool is_unifying = first && second && first->leaves() == second->leaves();
    return {std::move(cause), steps->front().spine.front(), is_unifying, std::move(first), std::move(second)};
  }

 private:
  // The examples are the same up to the dot if the shortest stack for either will do for the other.
  std::optional<StepsOfBoth> find_routes(const Conflict& conflict, StateId state, const StateGraph& graph) {
    const auto find = [&](const std::vector<ItemId>& items, const std::vector<StateId>& stack) {
      return find_route({state, items, first_of(conflict.tokens), stack}, graph, corners_, grammar_);
    };
    const std::optional<Route> second = find({conflict.second_item}, {});
    if (!second) return std::nullopt;
    if (const auto first = find(conflict.first_items, second->stack)) return {{first->steps, second->steps}};

    const std::optional<Route> first = find(conflict.first_items, {});
    if (!first) return std::nullopt;
    return {{first->steps, find({conflict.second_item}, first->stack).value_or(*second).steps}};
  }

  // Lookaheads are older than the resolution of conflicts, so one may come from a path that precedence cut.
  std::optional<StepsOfBoth> find_routes_without_precedence(const Conflict& conflict) {
    if (!uncut_graph_) uncut_graph_.emplace(uncut_.emplace(*build_lr0(grammar_)));
    const auto core = std::find_if(uncut_->begin(), uncut_->end(), [&](const State& state) {
      return state.kernel == analysis_.automaton[conflict.state].kernel;
    });
    return find_routes(conflict, StateId(static_cast<std::size_t>(core - uncut_->begin())), *uncut_graph_);
  }

  const Analysis& analysis_;
  const Grammar& grammar_;
  std::size_t step_limit_;
  StateGraph graph_;
  StateSets state_sets_;
  Corners corners_;
  std::optional<Automaton> uncut_;
  std::optional<StateGraph> uncut_graph_;
};

}  // namespace

std::vector<Counterexample> find_counterexamples(const Analysis& analysis) {
  std::vector<Cause> causes = find_causes(analysis);
  if (causes.empty()) return {};

  Explainer explainer(analysis,
                      std::clamp(total_steps / causes.size(), least_steps_per_cause, most_steps_per_cause));
  std::vector<Counterexample> counterexamples;
  counterexamples.reserve(causes.size());
  for (Cause& cause : causes) counterexamples.push_back(explainer.explain(std::move(cause)));
  return counterexamples;
}

IdVector<StateId, std::vector<ExplainedConflict>> conflicts_by_state(
    const std::vector<Counterexample>& counterexamples, const Automaton& automaton) {
  IdVector<StateId, std::vector<ExplainedConflict>> by_state(automaton.size());
  for (const Counterexample& counterexample : counterexamples) {
    for (const Conflict& conflict : counterexample.cause.conflicts) {
      by_state[conflict.state].push_back({&conflict, &counterexample});
    }
  }
  return by_state;
}

}  // namespace takin::yacc
