#include "yacc/report/description.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace takin::yacc {

Description::Description(const Analysis& described)
    : analysis(described),
      grammar(described.grammar),
      automaton(described.automaton),
      mentions_(grammar.symbols.size()),
      closure_(grammar) {
  for (const RuleId id : grammar.useful_rules()) {
    for (const Occurrence& occurrence : grammar.rules[id].right) {
      std::vector<RuleId>& rules = mentions_[occurrence.symbol].on_right;
      if (rules.empty() || rules.back() != id) rules.push_back(id);
    }
  }
  for (const Rule& rule : grammar.rules) {
    if (rule.precedence_span.file != nullptr) mentions_[rule.precedence_token].gives_precedence = true;
  }
}

std::string Description::names(const BitSet& tokens) const {
  std::string list;
  tokens.for_each([&](std::size_t token) {
    if (!list.empty()) list += ", ";
    list += name(SymbolId(token));
  });
  return list;
}

std::string Description::heading(RuleId rule, RuleId previous) const {
  const std::string& left = left_name(rule);
  if (previous.valid() && grammar.rules[previous].left.symbol == grammar.rules[rule].left.symbol) {
    return fmt::format("{:3} {:{}}|", rule.index(), "", left.size());
  }
  return fmt::format("{:3} {}:", rule.index(), left);
}

std::string Description::dotted(ItemId item, std::string_view dot) const {
  std::string text;
  for (ItemId place = grammar.first_item[grammar.items[item].rule];; place = place.next()) {
    if (place == item) (text += ' ') += dot;
    if (!grammar.items[place].next.valid()) return text;
    (text += ' ') += name(grammar.items[place].next);
  }
}

std::vector<SymbolId> Description::tokens_by_code() const {
  std::vector<SymbolId> tokens;
  for (const SymbolId token : grammar.tokens()) {
    if (token != undefined_token) tokens.push_back(token);
  }
  std::stable_sort(tokens.begin(), tokens.end(), [&](SymbolId left, SymbolId right) {
    return grammar.symbols[left].reported_code < grammar.symbols[right].reported_code;
  });
  return tokens;
}

bool Description::is_unused(SymbolId token) const {
  return undefined_token < token && mentions_[token].on_right.empty() && !mentions_[token].gives_precedence;
}

std::vector<ItemId> Description::items(StateId state, bool with_closure) const {
  if (!with_closure) return automaton[state].kernel;
  std::vector<ItemId> closure = closure_.of(automaton[state].kernel);
  std::sort(closure.begin(), closure.end());
  return closure;
}

const BitSet* Description::lookaheads(StateId id, ItemId item) const {
  const State& state = automaton[id];
  if (grammar.items[item].next.valid() || state.is_consistent) return nullptr;
  return &state.reductions[state.reduction_index(grammar.items[item].rule)].lookaheads;
}

std::vector<ReductionEntry> Description::reductions(StateId id) const {
  const State& state = automaton[id];
  const Action default_action = analysis.actions[id].default_action;
  std::vector<ReductionEntry> entries;
  if (!state.is_consistent) {
    BitSet taken = shifted_tokens(state, grammar);
    for (const SymbolId token : state.explicit_errors) taken.insert(token.index());
    BitSet reduced(grammar.token_count);
    for (const Reduction& reduction : state.reductions) reduced.insert_all(reduction.lookaheads);

    reduced.for_each([&](std::size_t token) {
      const std::size_t first = entries.size();
      for (const Reduction& reduction : state.reductions) {
        if (!reduction.lookaheads.contains(token)) continue;
        entries.push_back(
            {SymbolId(token), reduction.rule, entries.size() == first && !taken.contains(token)});
      }
      if (entries.back().is_enabled && Action::reduce(entries.back().rule) == default_action)
        entries.pop_back();
    });
  }
  if (default_action.is_reduce()) entries.push_back({SymbolId(), default_action.rule()});
  return entries;
}

std::string Description::reason(const Resolution& resolution) const {
  const std::string& token = name(resolution.token);
  if (resolution.by_associativity) {
    return fmt::format("%{} {}", keyword_of(grammar.symbols[resolution.token].associativity), token);
  }
  const std::string& rule_token = name(grammar.rules[resolution.rule].precedence_token);
  return resolution.outcome == Resolution::Outcome::shift ? rule_token + " < " + token
                                                          : token + " < " + rule_token;
}

std::string_view keyword_of(Associativity associativity) {
  switch (associativity) {
    case Associativity::left: return "left";
    case Associativity::right: return "right";
    case Associativity::nonassociative: return "nonassoc";
    default: return "precedence";
  }
}

std::string_view keyword_of(Resolution::Outcome outcome) {
  switch (outcome) {
    case Resolution::Outcome::shift: return "shift";
    case Resolution::Outcome::reduce: return "reduce";
    default: return "error";
  }
}

std::string describe(const ConflictCounts& counts) {
  std::string text;
  if (counts.shift_reduce > 0) text = fmt::format("{} shift/reduce", counts.shift_reduce);
  if (counts.reduce_reduce > 0) {
    text += fmt::format("{}{} reduce/reduce", text.empty() ? "" : ", ", counts.reduce_reduce);
  }
  return text;
}

}  // namespace takin::yacc
