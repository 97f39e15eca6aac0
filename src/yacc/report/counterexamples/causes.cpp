#include "yacc/report/counterexamples/causes.hpp"

#include <map>
#include <optional>
#include <set>
#include <tuple>

#include "yacc/lr/conflicts.hpp"
#include "yacc/lr/gotos.hpp"

namespace takin::yacc {
namespace {

// A conflict on one token.
struct Clash {
  SymbolId token;
  RuleId earlier_rule;  // Invalid for the shift.
  RuleId rule;

  bool operator<(const Clash& other) const {
    return std::tie(token, earlier_rule, rule) < std::tie(other.token, other.earlier_rule, other.rule);
  }
};

// Each reduction is set against the shift, and against the earliest reduction on its token.
std::vector<Clash> find_clashes(const State& state, const Grammar& grammar) {
  if (state.is_consistent) return {};
  std::vector<Clash> clashes;
  BitSet unclaimed = conflicted_tokens(state, grammar);
  for (auto reduction = state.reductions.begin(); reduction != state.reductions.end(); ++reduction) {
    for (const Transition& shift : state.shifts) {
      if (reduction->lookaheads.contains(shift.symbol.index()))
        clashes.push_back({shift.symbol, {}, reduction->rule});
    }
    BitSet claimed = reduction->lookaheads;
    claimed.keep_only(unclaimed);
    unclaimed.erase_all(claimed);
    if (claimed.empty()) continue;
    for (auto later = reduction + 1; later != state.reductions.end(); ++later) {
      claimed.for_each([&](std::size_t token) {
        if (later->lookaheads.contains(token))
          clashes.push_back({SymbolId(token), reduction->rule, later->rule});
      });
    }
  }
  return clashes;
}

// Those that IELR(1) has too, by the kernel of their state.
using LastingClashes = std::map<std::vector<ItemId>, std::set<Clash>>;

// Gives nothing if the parser is not LALR(1), or if IELR(1) would be past the limits.
std::optional<LastingClashes> find_lasting_clashes(const Analysis& analysis) {
  if (analysis.options.type != AutomatonType::lalr) return std::nullopt;
  std::optional<Automaton> ielr = build_automaton(analysis.grammar, {.type = AutomatonType::ielr});
  if (!ielr) return std::nullopt;
  resolve_conflicts(*ielr, analysis.grammar);
  if (!analysis.options.keep_unreachable_states) remove_unreachable_states(*ielr);

  LastingClashes lasting;
  for (const State& state : *ielr) {
    for (const Clash& clash : find_clashes(state, analysis.grammar)) lasting[state.kernel].insert(clash);
  }
  return lasting;
}

class CauseFinder {
 public:
  explicit CauseFinder(const Analysis& analysis) : analysis_(analysis), grammar_(analysis.grammar) {}

  std::vector<Cause> run() && {
    for (const StateId state : analysis_.automaton.ids()) {
      for (const Clash& clash : find_clashes(analysis_.automaton[state], grammar_)) add(state, clash);
    }
    return std::move(causes_);
  }

 private:
  // The left side of an item, and its symbols before the dot.
  using Opening = std::vector<SymbolId>;
  using Key = std::tuple<RuleId, RuleId, std::set<Opening>, bool>;

  Opening opening_of(ItemId item) const {
    Opening opening = {grammar_.left_of(item)};
    for (ItemId place = grammar_.first_item[grammar_.items[item].rule]; place != item; place = place.next()) {
      opening.push_back(grammar_.items[place].next);
    }
    return opening;
  }

  void add(StateId id, const Clash& clash) {
    if (causes_.empty()) lasting_clashes_ = find_lasting_clashes(analysis_);
    const State& state = analysis_.automaton[id];
    const bool is_shift_reduce = !clash.earlier_rule.valid();
    const bool comes_from_merging = lasting_clashes_ && !(*lasting_clashes_)[state.kernel].contains(clash);
    const std::vector<ItemId> first_items = is_shift_reduce
                                                ? items_before(analysis_.automaton, id, clash.token)
                                                : std::vector{grammar_.last_item(clash.earlier_rule)};
    std::set<Opening> openings;
    for (const ItemId item : first_items) {
      if (is_shift_reduce) openings.insert(opening_of(item));
    }

    const auto [entry, is_new] = places_.try_emplace(
        {clash.earlier_rule, clash.rule, std::move(openings), comes_from_merging}, causes_.size());
    if (is_new) causes_.push_back({{}, is_shift_reduce, comes_from_merging});
    std::vector<Conflict>& conflicts = causes_[entry->second].conflicts;
    if (conflicts.empty() || conflicts.back().state != id) {
      conflicts.push_back({id, BitSet(grammar_.token_count), first_items, grammar_.last_item(clash.rule)});
    }
    conflicts.back().tokens.insert(clash.token.index());
  }

  const Analysis& analysis_;
  const Grammar& grammar_;
  std::optional<LastingClashes> lasting_clashes_;
  std::map<Key, std::size_t> places_;
  std::vector<Cause> causes_;
};

}  // namespace

BitSet Cause::tokens() const {
  BitSet all = conflicts.front().tokens;
  for (const Conflict& conflict : conflicts) all.insert_all(conflict.tokens);
  return all;
}

std::vector<Cause> find_causes(const Analysis& analysis) { return CauseFinder(analysis).run(); }

}  // namespace takin::yacc
