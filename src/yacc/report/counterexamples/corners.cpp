#include "yacc/report/counterexamples/corners.hpp"

#include <algorithm>
#include <set>

#include "yacc/lr/digraph.hpp"

namespace takin::yacc {

Corners::Corners(const Grammar& grammar)
    : grammar_(grammar),
      leading_uses_(grammar.useful_symbol_count),
      solid_lengths_(grammar.items.size()),
      empty_rules_(grammar.useful_symbol_count) {
  const std::size_t nonterminal_count = grammar.useful_symbol_count - grammar.token_count;
  first_tokens_.assign(nonterminal_count, BitSet(grammar.token_count));
  first_nonterminals_.assign(nonterminal_count, BitSet(nonterminal_count));
  Relation starts_with(nonterminal_count);

  for (const RuleId rule : grammar.useful_rules()) {
    const std::uint32_t left = rank_of(grammar.rules[rule].left.symbol);
    for (ItemId item = grammar.first_item[rule]; grammar.items[item].next.valid(); item = item.next()) {
      const SymbolId symbol = grammar.items[item].next;
      leading_uses_[symbol].push_back(item);
      if (grammar.is_token(symbol)) {
        first_tokens_[left].insert(symbol.index());
      } else {
        first_nonterminals_[left].insert(rank_of(symbol));
        starts_with[left].push_back(rank_of(symbol));
      }
      if (!grammar.nullable[symbol]) break;
    }
    for (ItemId item = grammar.last_item(rule); item != grammar.first_item[rule];) {
      item = item_before(item);
      solid_lengths_[item] =
          solid_lengths_[item.next()] + (grammar.nullable[grammar.items[item].next] ? 0 : 1);
    }
  }
  unite_along(starts_with, first_tokens_);
  unite_along(starts_with, first_nonterminals_);
  find_empty_rules();
}

void Corners::find_empty_rules() {
  std::vector<SymbolId> found;
  const auto consider = [&](RuleId id) {
    const Rule& rule = grammar_.rules[id];
    const auto is_found = [&](const Occurrence& occurrence) {
      return empty_rules_[occurrence.symbol].valid();
    };
    if (is_found(rule.left) || !std::all_of(rule.right.begin(), rule.right.end(), is_found)) return;
    empty_rules_[rule.left.symbol] = id;
    found.push_back(rule.left.symbol);
  };
  for (const RuleId rule : grammar_.useful_rules()) {
    if (grammar_.rules[rule].right.empty()) consider(rule);
  }
  for (std::size_t done = 0; done < found.size(); ++done) {  // NOLINT(modernize-loop-convert): it grows
    for (const ItemId use : leading_uses_[found[done]]) consider(grammar_.items[use].rule);
  }
}

bool Corners::can_start_with(SymbolId symbol, SymbolId corner) const {
  if (symbol == corner) return true;
  if (grammar_.is_token(symbol)) return false;
  return grammar_.is_token(corner) ? first_tokens_[rank_of(symbol)].contains(corner.index())
                                   : first_nonterminals_[rank_of(symbol)].contains(rank_of(corner));
}

bool Corners::can_start_with_any(SymbolId symbol, const BitSet& tokens) const {
  return grammar_.is_token(symbol) ? tokens.contains(symbol.index())
                                   : first_tokens_[rank_of(symbol)].intersects(tokens);
}

bool Corners::can_start_alike(SymbolId left, SymbolId right) const {
  return grammar_.is_token(right) ? can_start_with(left, right)
                                  : can_start_with_any(left, first_tokens_[rank_of(right)]);
}

// Dijkstra's algorithm, upwards from the token.
const Corners::Leads& Corners::leads_to(SymbolId token) {
  if (std::exchange(led_token_, token) == token) return leads_;
  leads_.assign(grammar_.useful_symbol_count, std::nullopt);
  leads_[token] = Lead{0};
  for (std::set<std::pair<Cost, SymbolId>> open = {{0, token}}; !open.empty();) {
    const auto [cost, symbol] = open.extract(open.begin()).value();
    if (cost > leads_[symbol]->cost) continue;
    for (const ItemId use : leading_uses_[symbol]) {
      const Lead offer = {cost + rule_cost + symbol_cost * grammar_.length_after(use.next()), use};
      std::optional<Lead>& best = leads_[grammar_.left_of(use)];
      if (best && best->cost <= offer.cost) continue;
      best = offer;
      open.emplace(offer.cost, grammar_.left_of(use));
    }
  }
  return leads_;
}

std::optional<Corners::Lead> Corners::lead(ItemId item, SymbolId token) {
  const Leads& leads = leads_to(token);
  std::optional<Lead> best;
  for (; grammar_.items[item].next.valid(); item = item.next()) {
    const SymbolId symbol = grammar_.items[item].next;
    if (leads[symbol]) {
      const Lead offer = {leads[symbol]->cost + symbol_cost * grammar_.length_after(item), item};
      if (!best || offer.cost < best->cost) best = offer;
    }
    if (!grammar_.nullable[symbol]) break;
  }
  return best;
}

void Corners::expand_to_nothing(ItemId first, ItemId last, std::vector<RuleId>& expansions) const {
  for (ItemId item = first; item != last && expansions.size() <= derivation_step_limit; item = item.next()) {
    const RuleId rule = empty_rules_[grammar_.items[item].next];
    expansions.push_back(rule);
    expand_to_nothing(grammar_.first_item[rule], grammar_.last_item(rule), expansions);
  }
}

void Corners::expand_to_token(ItemId item, SymbolId token, std::vector<RuleId>& expansions) {
  ItemId carrier = lead(item, token)->carrier;
  expand_to_nothing(item, carrier, expansions);
  while (grammar_.items[carrier].next != token) {
    carrier = leads_[grammar_.items[carrier].next]->carrier;
    const RuleId rule = grammar_.items[carrier].rule;
    expansions.push_back(rule);
    expand_to_nothing(grammar_.first_item[rule], carrier, expansions);
  }
}

}  // namespace takin::yacc
