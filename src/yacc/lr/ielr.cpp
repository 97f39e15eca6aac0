#include "yacc/lr/ielr.hpp"

#include <algorithm>

#include "yacc/lr/annotations.hpp"
#include "yacc/lr/lalr.hpp"

namespace takin::yacc {
namespace {

// The paper's phase 3. The order of its steps decides the numbers of the new states, and so is the paper's.
class Splitter {
 public:
  Splitter(Automaton& automaton, const Annotations& annotations, const LookaheadFlow& flow,
           const Grammar& grammar)
      : automaton_(automaton), annotations_(annotations), flow_(flow), grammar_(grammar) {
    for (const StateId core : automaton.ids()) {
      isocores_.add({core, core});
      filters_.add(filter_of(core));
    }
  }

  // Returns false if it passed the limits.
  bool split() {
    isocores_.front().is_reached = true;
    isocores_.front().lookaheads.assign(filters_.front().size(), BitSet(grammar_.token_count));
    for (StateId state(0); state.index() < automaton_.size(); state = state.next()) {
      for (std::size_t index = 0; index < automaton_[state].transition_count(); ++index) {
        follow(state, index);
        spread_new_lookaheads();
      }
      if (is_past_limits()) return false;
    }
    return true;
  }

 private:
  // States with the same core form a ring.
  struct Isocore {
    StateId core;
    StateId next;
    bool is_reached = false;
    KernelLookaheads lookaheads;  // Only those that annotations ask about, and empty if there are none.
  };

  // A state whose successors have yet to get its new lookaheads.
  struct Spreading {
    StateId state;
    std::size_t next_transition = 0;
  };

  bool is_past_limits() const { return automaton_.size() > state_limit || work_ > automaton_size_limit; }

  KernelLookaheads filter_of(StateId core) const {
    if (annotations_[core].empty()) return {};
    KernelLookaheads filter(automaton_[core].kernel.size(), BitSet(grammar_.token_count));
    for (const Annotation& annotation : annotations_[core]) {
      for (const Contribution& contribution : annotation.contributions) {
        for (const std::uint32_t place : contribution.kernel_places)
          filter[place].insert(annotation.token.index());
      }
    }
    return filter;
  }

  KernelLookaheads propagate(StateId source, StateId target_core) const {
    const Isocore& from = isocores_[source];
    KernelLookaheads lookaheads = filters_[target_core];
    for (std::size_t place = 0; place < lookaheads.size(); ++place) {
      if (lookaheads[place].empty()) continue;
      const Inflow& inflow = flow_.inflow(from.core, item_before(automaton_[target_core].kernel[place]));
      BitSet arriving = inflow.tokens;
      if (!from.lookaheads.empty()) {
        for (const std::uint32_t origin : inflow.kernel_places) arriving.insert_all(from.lookaheads[origin]);
      }
      lookaheads[place].keep_only(arriving);
    }
    return lookaheads;
  }

  bool is_compatible(const Isocore& isocore, const KernelLookaheads& lookaheads) {
    work_ += lookaheads.size();
    if (isocore.lookaheads == lookaheads) return true;
    const std::set<Annotation>& annotations = annotations_[isocore.core];
    return std::all_of(annotations.begin(), annotations.end(), [&](const Annotation& annotation) {
      work_ += annotation.contributions.size();
      const Verdict ours = judge(annotation, lookaheads, grammar_);
      if (ours.kind == Verdict::Kind::nothing) return true;
      const Verdict theirs = judge(annotation, isocore.lookaheads, grammar_);
      return theirs.kind == Verdict::Kind::nothing || ours == theirs;
    });
  }

  // Points a transition at a state that can take its lookaheads: the paper's `compute_state`.
  void follow(StateId source, std::size_t index) {
    const StateId first = automaton_[source].transition(index).target;
    KernelLookaheads lookaheads = propagate(source, isocores_[first].core);
    if (!std::exchange(isocores_[first].is_reached, true)) {
      isocores_[first].lookaheads = std::move(lookaheads);
      return;
    }
    if (lookaheads.empty()) return;

    StateId target = first;
    while (!is_compatible(isocores_[target], lookaheads)) {
      if (isocores_[target].next == first) {
        const StateId copy = automaton_.add(automaton_[first]);
        isocores_[target].next = copy;
        isocores_.add({isocores_[first].core, first, true, lookaheads});
        work_ += automaton_[copy].kernel.size() + automaton_[copy].transition_count();
      }
      target = isocores_[target].next;
    }
    automaton_[source].transition(index).target = target;

    bool has_grown = false;
    for (std::size_t place = 0; place < lookaheads.size(); ++place) {
      if (isocores_[target].lookaheads[place].insert_all(lookaheads[place])) has_grown = true;
    }
    if (has_grown) spreading_.push_back({target});
  }

  // Depth first. From the first successor that has not been reached, the rest is left to the main loop.
  void spread_new_lookaheads() {
    while (!spreading_.empty() && !is_past_limits()) {
      const StateId source = spreading_.back().state;
      const std::size_t index = spreading_.back().next_transition++;
      const State& state = automaton_[source];
      if (index < state.transition_count() && isocores_[state.transition(index).target].is_reached) {
        follow(source, index);
      } else {
        spreading_.pop_back();
      }
    }
  }

  Automaton& automaton_;
  const Annotations& annotations_;
  const LookaheadFlow& flow_;
  const Grammar& grammar_;
  IdVector<StateId, KernelLookaheads> filters_;  // By core: the lookaheads that its annotations ask about.
  IdVector<StateId, Isocore> isocores_;
  std::vector<Spreading> spreading_;
  std::size_t work_ = 0;  // Items copied or compared.
};

bool split_states(Automaton& automaton, const Grammar& grammar, DefaultReductions default_reductions) {
  const GotoSets follows = add_lalr_lookaheads(automaton, grammar, default_reductions);
  const LookaheadFlow flow(automaton, grammar);
  const std::optional<Annotations> annotations = annotate(automaton, follows, flow, grammar);
  return annotations && Splitter(automaton, *annotations, flow, grammar).split();
}

}  // namespace

std::optional<Automaton> build_ielr(Automaton lr0, const Grammar& grammar,
                                    DefaultReductions default_reductions) {
  const std::size_t core_count = lr0.size();
  Automaton automaton = std::move(lr0);
  if (!split_states(automaton, grammar, default_reductions)) return std::nullopt;
  if (automaton.size() > core_count) add_lalr_lookaheads(automaton, grammar, default_reductions);
  return automaton;
}

}  // namespace takin::yacc
