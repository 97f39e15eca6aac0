#include "yacc/report/counterexamples/unifying_search.hpp"

#include <algorithm>

#include "yacc/report/counterexamples/frontier.hpp"
#include "yacc/report/counterexamples/remainders.hpp"

namespace takin::yacc {
namespace {

// One of the two parses.
struct Side {
  ItemId outer;  // Its outermost rule, with the dot at the left edge of the example.
  RemainderId remainder;

  bool operator==(const Side&) const = default;
};

enum class Phase : std::uint32_t {
  awaiting_token,  // Nothing right of the dot has been matched.
  matching,
  // The remainders start with the same nonterminal, which is to be expanded and not matched. That is seldom
  // of use, so it waits its turn as a step of its own.
  parting,
};

struct Point {
  StateSetId states;  // At the left edge of the example.
  std::array<Side, 2> sides;
  Phase phase = Phase::awaiting_token;

  bool operator==(const Point&) const = default;
};

struct Move {
  enum class Kind { start, step_out, expand, match, other };

  Kind kind = Kind::other;
  std::uint32_t side = 0;
  ItemId item;
};

class UnifyingSearch {
 public:
  UnifyingSearch(const UnifyingQuery& query, StateSets& state_sets, const Corners& corners,
                 const Grammar& grammar)
      : query_(query),
        state_sets_(state_sets),
        corners_(corners),
        grammar_(grammar),
        remainders_(grammar, corners) {}

  std::optional<std::array<DerivationSteps, 2>> run() && {
    const std::size_t earlier_work = state_sets_.work();
    for (const ItemId item : query_.first_items) {
      const Side first = {item, remainders_.prepend(item, {})};
      offer({state_sets_.intern({query_.state}), {first, Side{query_.second_item}}},
            {Move::Kind::start, 0, item}, 0);
    }
    while (const std::optional<Point> point = frontier_.take()) {
      if (is_unified(*point)) return retrace();
      if (steps_ + (state_sets_.work() - earlier_work) / states_per_step > query_.step_limit) break;
      if (point->sides[0].remainder.valid() && point->sides[1].remainder.valid()) {
        reconcile_heads(*point);
      } else {
        widen(*point);
      }
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t states_per_step = 8;
  static constexpr std::size_t unmatched_limit = 100;  // Bounds the time of one step.

  bool is_at_start(const Side& side) const { return grammar_.dot_of(side.outer) == 0; }

  bool is_unified(const Point& point) const {
    const auto& [first, second] = point.sides;
    return !first.remainder.valid() && !second.remainder.valid() && is_at_start(first) &&
           is_at_start(second) && grammar_.left_of(first.outer) == grammar_.left_of(second.outer);
  }

  // The estimate is well above the least cost that remains. That gives up the promise of the very shortest
  // example, and keeps the search from drowning in the many ways to lengthen an expression.
  void offer(const Point& point, const Move& move, Cost cost) {
    ++steps_;
    const auto& [first, second] = point.sides;
    const std::size_t unmatched = remainders_.length(first.remainder) + remainders_.length(second.remainder);
    if (unmatched > unmatched_limit) return;

    const auto [shorter, longer] =
        std::minmax({remainders_.solid_length(first.remainder), remainders_.solid_length(second.remainder)});
    const std::size_t to_the_left = std::max(grammar_.dot_of(first.outer), grammar_.dot_of(second.outer));
    frontier_.offer(point, move, cost, 2 * symbol_cost * (to_the_left + unmatched + longer - shorter));
  }

  // Whether the parses could agree on their next token, if one had `item` and then `rest` left to match.
  bool may_agree(const Point& point, std::uint32_t side, ItemId item, RemainderId rest) {
    ++steps_;
    return remainders_.may_start(item, rest, [&](SymbolId ours) {
      if (point.phase == Phase::awaiting_token && !corners_.can_start_with_any(ours, query_.tokens))
        return false;
      return remainders_.may_start({}, point.sides[1 - side].remainder, [&](SymbolId theirs) {
        return ours == theirs || corners_.can_start_alike(ours, theirs);
      });
    });
  }

  void reconcile_heads(const Point& point) {
    const SymbolId first = remainders_.head(point.sides[0].remainder);
    const SymbolId second = remainders_.head(point.sides[1].remainder);
    if (first == second && point.phase != Phase::parting) {
      if (point.phase == Phase::matching || grammar_.is_token(first)) return match_heads(point, first);
    }
    // If one head has to be expanded whatever becomes of the other, the other can wait.
    const auto may_stay = [&](SymbolId head, SymbolId other) {
      return grammar_.is_token(head) || grammar_.nullable[other] || corners_.can_start_with(other, head);
    };
    if (!may_stay(first, second)) return expand_head(point, 0);
    if (may_stay(second, first)) expand_head(point, 0);
    expand_head(point, 1);
  }

  void match_heads(Point point, SymbolId head) {
    if (point.phase == Phase::awaiting_token && !query_.tokens.contains(head.index())) return;
    if (!grammar_.is_token(head)) offer({point.states, point.sides, Phase::parting}, {}, symbol_cost);
    for (Side& side : point.sides) side.remainder = remainders_.tail(side.remainder);
    point.phase = Phase::matching;
    offer(point, {Move::Kind::match}, symbol_cost);
  }

  void expand_head(const Point& point, std::uint32_t side) {
    const RemainderId remainder = point.sides[side].remainder;
    const RemainderId rest = remainders_.tail(remainder);
    const bool must_vanish = !point.sides[1 - side].remainder.valid();
    for (const RuleId rule : grammar_.rules_of[remainders_.head(remainder)]) {
      const ItemId item = grammar_.first_item[rule];
      if (!may_agree(point, side, item, rest) || (must_vanish && corners_.solid_length(item) > 0)) continue;
      Point next = point;
      next.sides[side].remainder = remainders_.prepend(item, rest);
      if (next.phase == Phase::parting) next.phase = Phase::matching;
      offer(next, {Move::Kind::expand, side, item}, rule_cost);
    }
  }

  // One parse, or both, has nothing left to match, and needs an enclosing rule to go on.
  void widen(const Point& point) {
    for (const std::uint32_t side : {0U, 1U}) {
      const Side& ours = point.sides[side];
      const Side& theirs = point.sides[1 - side];
      // A parse that could wait still has to step out if it keeps the other from stepping left.
      if (is_at_start(ours) && (!ours.remainder.valid() || !is_at_start(theirs))) step_out(point, side);
      if (ours.remainder.valid() && remainders_.solid_length(ours.remainder) == 0) expand_head(point, side);
    }
    if (!is_at_start(point.sides[0]) && !is_at_start(point.sides[1])) step_left(point);
  }

  void step_left(Point point) {
    point.states = state_sets_.predecessors(point.states);
    for (Side& side : point.sides) side.outer = item_before(side.outer);
    if (point.states.valid()) offer(point, {}, symbol_cost);
  }

  void step_out(const Point& point, std::uint32_t side) {
    const Side& ours = point.sides[side];
    for (const auto& [item, states] :
         state_sets_.holders_before(point.states, grammar_.left_of(ours.outer))) {
      if (!ours.remainder.valid() && !may_agree(point, side, item.next(), {})) continue;
      Point next = point;
      next.states = states;
      next.sides[side] = {item, remainders_.append(ours.remainder, item.next())};
      offer(next, {Move::Kind::step_out, side, item}, rule_cost);
    }
  }

  std::array<DerivationSteps, 2> retrace() const {
    std::array<DerivationSteps, 2> steps;
    steps[1].spine = {query_.second_item};
    for (const auto& [kind, side, item] : frontier_.moves()) {
      if (kind == Move::Kind::start || kind == Move::Kind::step_out) steps[side].spine.push_back(item);
      if (kind == Move::Kind::expand) steps[side].expansions.push_back(grammar_.items[item].rule);
      if (kind != Move::Kind::match) continue;
      for (DerivationSteps& each : steps) each.expansions.emplace_back();
    }
    return steps;
  }

  const UnifyingQuery& query_;
  StateSets& state_sets_;
  const Corners& corners_;
  const Grammar& grammar_;
  Remainders remainders_;
  Frontier<Point, Move> frontier_;
  std::size_t steps_ = 0;
};

}  // namespace

std::optional<std::array<DerivationSteps, 2>> find_unifying(const UnifyingQuery& query, StateSets& state_sets,
                                                            const Corners& corners, const Grammar& grammar) {
  return UnifyingSearch(query, state_sets, corners, grammar).run();
}

}  // namespace takin::yacc
