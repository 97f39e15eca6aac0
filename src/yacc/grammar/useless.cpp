// A nonterminal is useless if it derives no sentence, or if no derivation from the start reaches it.
#include <fmt/core.h>

#include <algorithm>

#include "yacc/grammar/stages.hpp"

namespace takin::yacc {
namespace {

struct Usefulness {
  IdVector<SymbolId, bool> of_symbol;
  IdVector<RuleId, bool> of_rule;
};

Usefulness find_useful(const Grammar& grammar, const IdVector<SymbolId, bool>& productive) {
  IdVector<SymbolId, std::vector<RuleId>> productive_rules(grammar.symbols.size());
  for (const RuleId id : grammar.rules.ids()) {
    const Rule& rule = grammar.rules[id];
    const auto is_productive = [&](const Occurrence& occurrence) { return productive[occurrence.symbol]; };
    if (std::all_of(rule.right.begin(), rule.right.end(), is_productive))
      productive_rules[rule.left.symbol].push_back(id);
  }

  Usefulness useful = {IdVector<SymbolId, bool>(grammar.symbols.size()),
                       IdVector<RuleId, bool>(grammar.rules.size())};
  for (const SymbolId token : grammar.tokens()) useful.of_symbol[token] = true;
  useful.of_symbol[grammar.accept_symbol()] = productive[grammar.accept_symbol()];
  for (std::vector<SymbolId> pending = {grammar.accept_symbol()}; !pending.empty();) {
    const SymbolId reached = pending.back();
    pending.pop_back();
    for (const RuleId rule : productive_rules[reached]) {
      useful.of_rule[rule] = true;
      for (const Occurrence& occurrence : grammar.rules[rule].right) {
        if (useful.of_symbol[occurrence.symbol]) continue;
        useful.of_symbol[occurrence.symbol] = true;
        pending.push_back(occurrence.symbol);
      }
    }
  }
  return useful;
}

void report_count(const std::vector<bool>& is_useful, std::string_view noun, Reporter& reporter) {
  const auto count = std::count(is_useful.begin(), is_useful.end(), false);
  if (count == 0) return;
  reporter.warn(Warning::other, {},
                fmt::format("{} {}{} useless in grammar", count, noun, count == 1 ? "" : "s"));
}

void report_each(const Grammar& grammar, const Usefulness& useful, Reporter& reporter) {
  for (const SymbolId id : grammar.symbols.ids()) {
    const Symbol& symbol = grammar.symbols[id];
    // Bison counts these, but does not name them.
    const bool is_passed_over = symbol.is_named_by_hook && !symbol.is_declared && !symbol.is_on_right_side;
    if (useful.of_symbol[id] || is_passed_over) continue;
    reporter.warn(Warning::other, symbol.span, "nonterminal useless in grammar: " + symbol.name());
  }
  for (const RuleId id : grammar.rules.ids()) {
    if (useful.of_rule[id] || !useful.of_symbol[grammar.rules[id].left.symbol]) continue;
    reporter.warn(Warning::other, grammar.rules[id].span, "rule useless in grammar");
  }
}

// The ids of the useful ones, then of the others; and how many are useful.
template <typename IdType>
std::pair<std::vector<IdType>, std::size_t> useful_first(const IdVector<IdType, bool>& is_useful) {
  std::vector<IdType> order;
  for (const IdType id : is_useful.ids()) order.push_back(id);
  const auto end =
      std::stable_partition(order.begin(), order.end(), [&](IdType id) { return is_useful[id]; });
  const auto count = static_cast<std::size_t>(end - order.begin());
  return {std::move(order), count};
}

void reorder_rules(Grammar& grammar, const std::vector<RuleId>& order) {
  IdVector<RuleId, RuleId> new_ids(order.size());
  IdVector<RuleId, Rule> ordered;
  for (const RuleId id : order) new_ids[id] = ordered.add(std::move(grammar.rules[id]));
  for (Rule& rule : ordered) {
    if (rule.parent.valid()) rule.parent = new_ids[rule.parent];
  }
  grammar.rules = std::move(ordered);
}

}  // namespace

IdVector<SymbolId, bool> symbols_deriving(const Grammar& grammar, IdRange<RuleId> rules,
                                          IdRange<SymbolId> seeds) {
  IdVector<SymbolId, bool> derives(grammar.symbols.size());
  std::vector<SymbolId> pending;
  const auto add = [&](SymbolId symbol) {
    if (!derives[symbol]) pending.push_back(symbol);
    derives[symbol] = true;
  };

  IdVector<SymbolId, std::vector<RuleId>> mentions(grammar.symbols.size());
  IdVector<RuleId, std::size_t> missing(grammar.rules.size());
  for (const SymbolId seed : seeds) add(seed);
  for (const RuleId id : rules) {
    const Rule& rule = grammar.rules[id];
    missing[id] = rule.right.size();
    if (rule.right.empty()) add(rule.left.symbol);
    for (const Occurrence& occurrence : rule.right) mentions[occurrence.symbol].push_back(id);
  }
  while (!pending.empty()) {
    const SymbolId symbol = pending.back();
    pending.pop_back();
    for (const RuleId rule : mentions[symbol]) {
      if (--missing[rule] == 0) add(grammar.rules[rule].left.symbol);
    }
  }
  return derives;
}

void set_useless_aside(Grammar& grammar, const std::vector<Occurrence>& start_symbols, Reporter& reporter) {
  const IdVector<SymbolId, bool> productive =
      symbols_deriving(grammar, grammar.rules.ids(), grammar.tokens());
  const Usefulness useful = find_useful(grammar, productive);
  report_count(useful.of_symbol, "nonterminal", reporter);
  report_count(useful.of_rule, "rule", reporter);
  for (std::size_t index = 0; index < start_symbols.size(); ++index) {
    if (productive[grammar.start_symbols[index]]) continue;
    const Span& span = start_symbols[index].span;
    reporter.error(span, fmt::format("start symbol {} does not derive any sentence", span.text()));
  }
  if (reporter.has_errors()) return;
  report_each(grammar, useful, reporter);

  const auto [symbol_order, symbol_count] = useful_first(useful.of_symbol);
  const auto [rule_order, rule_count] = useful_first(useful.of_rule);
  grammar.useful_symbol_count = symbol_count;
  grammar.useful_rule_count = rule_count;
  if (symbol_count < symbol_order.size()) reorder_symbols(grammar, symbol_order);
  if (rule_count < rule_order.size()) reorder_rules(grammar, rule_order);
}

}  // namespace takin::yacc
