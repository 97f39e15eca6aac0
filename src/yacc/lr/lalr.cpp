#include "yacc/lr/lalr.hpp"

#include <algorithm>
#include <utility>

#include "yacc/lr/digraph.hpp"

namespace takin::yacc {
namespace {

bool is_consistent(const State& state, const Grammar& grammar, DefaultReductions default_reductions) {
  if (state.reductions.empty()) return true;
  if (state.reductions.size() > 1 || !state.shifts.empty()) return false;
  return default_reductions != DefaultReductions::accepting ||
         grammar.is_accept_rule(state.reductions.front().rule);
}

// The paper's sets are for each transition on a nonterminal. Those are numbered state by state.
class LookaheadBuilder {
 public:
  LookaheadBuilder(Automaton& automaton, const Grammar& grammar)
      : automaton_(automaton), grammar_(grammar), first_steps_(grammar.useful_symbol_count) {
    std::uint32_t count = 0;
    for (const State& state : automaton) {
      first_goto_.add(count);
      count += static_cast<std::uint32_t>(state.gotos.size());
    }
    includes_.resize(count);
    follows_.reserve(count);
  }

  void build() {
    compute_reads();
    for (const StateId state : automaton_.ids()) trace_rules_from(state);
    unite_along(includes_, follows_);
    for (const auto& [reduction, origin] : lookbacks_) reduction->lookaheads.insert_all(follows_[origin]);
  }

 private:
  std::uint32_t goto_number(StateId state, SymbolId nonterminal) const {
    const std::vector<Transition>& gotos = automaton_[state].gotos;
    const auto found = std::partition_point(
        gotos.begin(), gotos.end(), [&](const Transition& next) { return next.symbol < nonterminal; });
    return first_goto_[state] + static_cast<std::uint32_t>(found - gotos.begin());
  }

  // What can be read after a goto depends only on its target, so this is done for states.
  void compute_reads() {
    std::vector<BitSet> readable(automaton_.size());
    Relation through_nullable(automaton_.size());
    for (const StateId id : automaton_.ids()) {
      const State& state = automaton_[id];
      if (grammar_.is_token(state.symbol)) continue;
      readable[id.index()] = BitSet(grammar_.token_count);
      for (const Transition& shift : state.shifts) readable[id.index()].insert(shift.symbol.index());
      for (const Transition& next : state.gotos) {
        if (grammar_.nullable[next.symbol]) through_nullable[id.index()].push_back(next.target.index());
      }
    }
    unite_along(through_nullable, readable);
    for (const State& state : automaton_) {
      for (const Transition& next : state.gotos) follows_.push_back(readable[next.target.index()]);
    }
  }

  void trace_rules_from(StateId origin) {
    const State& state = automaton_[origin];
    if (state.gotos.empty()) return;
    for (const Transition& next : state.shifts) first_steps_[next.symbol] = next.target;
    for (const Transition& next : state.gotos) first_steps_[next.symbol] = next.target;

    std::uint32_t number = first_goto_[origin];
    for (const Transition& next : state.gotos) {
      for (const RuleId rule : grammar_.rules_of[next.symbol]) trace_rule(origin, number, rule);
      ++number;
    }
  }

  void trace_rule(StateId origin, std::uint32_t number, RuleId rule) {
    path_.clear();
    StateId current = origin;
    for (ItemId item = grammar_.first_item[rule]; grammar_.items[item].next.valid(); item = item.next()) {
      const SymbolId symbol = grammar_.items[item].next;
      const StateId target = path_.empty() ? first_steps_[symbol] : automaton_[current].target_on(symbol);
      path_.push_back({symbol, std::exchange(current, target)});
    }

    if (State& last = automaton_[current]; !last.is_consistent) {
      const auto found = std::partition_point(last.reductions.begin(), last.reductions.end(),
                                              [&](const Reduction& next) { return next.rule < rule; });
      lookbacks_.emplace_back(&*found, number);
    }
    for (auto step = path_.rbegin(); step != path_.rend() && !grammar_.is_token(step->symbol); ++step) {
      includes_[goto_number(step->source, step->symbol)].push_back(number);
      if (!grammar_.nullable[step->symbol]) break;
    }
  }

  struct Step {
    SymbolId symbol;
    StateId source;
  };

  Automaton& automaton_;
  const Grammar& grammar_;
  IdVector<StateId, std::uint32_t> first_goto_;
  std::vector<BitSet> follows_;
  Relation includes_;
  std::vector<std::pair<Reduction*, std::uint32_t>> lookbacks_;
  IdVector<SymbolId, StateId> first_steps_;  // The transitions of the state whose rules are being traced.
  std::vector<Step> path_;
};

}  // namespace

void add_lalr_lookaheads(Automaton& automaton, const Grammar& grammar, DefaultReductions default_reductions) {
  for (State& state : automaton) {
    state.is_consistent = is_consistent(state, grammar, default_reductions);
    for (Reduction& reduction : state.reductions) {
      reduction.lookaheads = state.is_consistent ? BitSet() : BitSet(grammar.token_count);
    }
  }
  LookaheadBuilder(automaton, grammar).build();
}

}  // namespace takin::yacc
