#include "yacc/lr/annotations.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "yacc/lr/conflicts.hpp"

namespace takin::yacc {
namespace {

template <typename Predicate>
Verdict judge_if(const Annotation& annotation, const Grammar& grammar, Predicate contributes) {
  Verdict verdict = {annotation.has_shift ? Verdict::Kind::shift : Verdict::Kind::nothing};
  RuleId earliest;
  for (const Contribution& contribution : annotation.contributions) {
    if (!contributes(contribution)) continue;
    if (!annotation.has_shift) return {Verdict::Kind::reduce, contribution.rule};

    const std::optional<Resolution> resolution =
        resolve_by_precedence(grammar, contribution.rule, annotation.token);
    if (resolution && resolution->outcome == Resolution::Outcome::shift) continue;
    if (resolution && resolution->outcome == Resolution::Outcome::error) return {Verdict::Kind::error};
    // Once any rule has beaten the shift, the earliest one that is left wins.
    if (!earliest.valid()) earliest = contribution.rule;
    if (resolution) return {Verdict::Kind::reduce, earliest};
    if (grammar.precedence_of(contribution.rule) != 0 && grammar.symbols[annotation.token].precedence != 0) {
      verdict = {Verdict::Kind::tie, earliest};
    }
  }
  return verdict;
}

// Whether the verdict is the same however the state is split. Verdicts survive merging, so it is enough to
// try the uncertain contributions one at a time.
bool is_split_stable(const Annotation& annotation, const Grammar& grammar) {
  const auto verdict_with = [&](const Contribution* extra) {
    return judge_if(annotation, grammar, [&](const Contribution& contribution) {
      return contribution.is_certain || &contribution == extra;
    });
  };
  const Verdict least = verdict_with(nullptr);
  return std::all_of(annotation.contributions.begin(), annotation.contributions.end(),
                     [&](const Contribution& contribution) {
                       return contribution.kernel_places.empty() || verdict_with(&contribution) == least;
                     });
}

class Annotator {
 public:
  Annotator(const Automaton& lalr, const GotoSets& follows, const LookaheadFlow& flow, const Grammar& grammar)
      : lalr_(lalr),
        follows_(follows),
        flow_(flow),
        grammar_(grammar),
        predecessors_(find_predecessors(lalr)),
        annotations_(lalr.size()) {}

  std::optional<Annotations> run() && {
    for (const StateId state : lalr_.ids()) {
      if (!lalr_[state].is_consistent) annotate_conflicts(state);
    }
    while (!pending_.empty()) {
      const auto [state, annotation] = pending_.back();
      pending_.pop_back();
      for (const StateId predecessor : predecessors_[state]) {
        record(predecessor, carry_back(*annotation, state, predecessor));
      }
      if (size_ > automaton_size_limit) return std::nullopt;
    }
    return std::move(annotations_);
  }

 private:
  // The tokens that are an item's lookaheads on some path to its state, and some that are on every path.
  struct Bounds {
    BitSet possible;
    BitSet certain;
  };

  void annotate_conflicts(StateId id) {
    const State& state = lalr_[id];
    conflicted_tokens(state, grammar_).for_each([&](std::size_t token) {
      Annotation annotation = {SymbolId(token), state.target_on(SymbolId(token)).valid()};
      bool depends_on_path = false;
      for (const Reduction& reduction : state.reductions) {
        if (!reduction.lookaheads.contains(token)) continue;
        const ItemId item = grammar_.last_item(reduction.rule);
        annotation.contributions.push_back({reduction.rule});
        add_source(annotation.contributions.back(), id, item, annotation.token);
        depends_on_path = depends_on_path || !bounds_of(id, item).certain.contains(token);
      }
      // Not in the paper, which follows these back too. It spares most conflicts between operators.
      if (depends_on_path) record(id, std::move(annotation));
    });
  }

  Annotation carry_back(const Annotation& annotation, StateId state, StateId predecessor) {
    Annotation earlier = {annotation.token, annotation.has_shift};
    for (const Contribution& contribution : annotation.contributions) {
      earlier.contributions.push_back({contribution.rule, contribution.is_certain});
      for (const std::uint32_t place : contribution.kernel_places) {
        add_source(earlier.contributions.back(), predecessor, item_before(lalr_[state].kernel[place]),
                   annotation.token);
      }
    }
    return earlier;
  }

  // Makes the contribution hold wherever `item` has `token` as a lookahead.
  void add_source(Contribution& contribution, StateId state, ItemId item, SymbolId token) {
    const Inflow& inflow = flow_.inflow(state, item);
    std::vector<std::uint32_t>& places = contribution.kernel_places;
    contribution.is_certain = contribution.is_certain || inflow.tokens.contains(token.index());
    if (contribution.is_certain) return places.clear();

    for (const std::uint32_t place : inflow.kernel_places) {
      if (!bounds_of(state, lalr_[state].kernel[place]).possible.contains(token.index())) continue;
      const auto found = std::lower_bound(places.begin(), places.end(), place);
      if (found == places.end() || *found != place) places.insert(found, place);
    }
  }

  void record(StateId state, Annotation annotation) {
    if (is_split_stable(annotation, grammar_)) return;
    const auto [entry, is_new] = annotations_[state].insert(std::move(annotation));
    if (!is_new) return;
    pending_.emplace_back(state, &*entry);
    constexpr std::size_t items_per_contribution = 16;  // In memory.
    size_ += items_per_contribution * entry->contributions.size() + predecessors_[state].size();
  }

  const Bounds& bounds_of(StateId state, ItemId item) {
    const auto [entry, is_new] = bounds_.try_emplace({state, item});
    Bounds& bounds = entry->second;
    if (!is_new) return bounds;

    bounds.possible = bounds.certain = BitSet(grammar_.token_count);
    const RuleId rule = grammar_.items[item].rule;
    if (grammar_.is_accept_rule(rule)) return bounds;
    std::vector<StateId> origins = {state};
    for (std::size_t step = 0; step < grammar_.dot_of(item); ++step)
      origins = step_back(origins, predecessors_);

    bounds.certain = flow_.inflow(origins.front(), grammar_.first_item[rule]).tokens;
    for (const StateId origin : origins) {
      bounds.possible.insert_all(follows_[flow_.gotos().of(origin, grammar_.left_of(item))]);
      bounds.certain.keep_only(flow_.inflow(origin, grammar_.first_item[rule]).tokens);
    }
    return bounds;
  }

  const Automaton& lalr_;
  const GotoSets& follows_;
  const LookaheadFlow& flow_;
  const Grammar& grammar_;
  Predecessors predecessors_;
  std::map<std::pair<StateId, ItemId>, Bounds> bounds_;
  Annotations annotations_;
  std::vector<std::pair<StateId, const Annotation*>> pending_;
  std::size_t size_ = 0;
};

}  // namespace

bool Contribution::operator<(const Contribution& other) const {
  return std::tie(rule, is_certain, kernel_places) <
         std::tie(other.rule, other.is_certain, other.kernel_places);
}

bool Annotation::operator<(const Annotation& other) const {
  return std::tie(token, has_shift, contributions) <
         std::tie(other.token, other.has_shift, other.contributions);
}

Verdict judge(const Annotation& annotation, const KernelLookaheads& lookaheads, const Grammar& grammar) {
  const auto has_token = [&](std::uint32_t place) {
    return lookaheads[place].contains(annotation.token.index());
  };
  return judge_if(annotation, grammar, [&](const Contribution& contribution) {
    return contribution.is_certain ||
           std::any_of(contribution.kernel_places.begin(), contribution.kernel_places.end(), has_token);
  });
}

std::optional<Annotations> annotate(const Automaton& lalr, const GotoSets& follows, const LookaheadFlow& flow,
                                    const Grammar& grammar) {
  return Annotator(lalr, follows, flow, grammar).run();
}

}  // namespace takin::yacc
