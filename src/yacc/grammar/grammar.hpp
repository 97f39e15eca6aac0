// A checked grammar, with its symbols and rules numbered as bison numbers them.
//
// Symbols: the tokens, then `$accept`, the other useful nonterminals, and last the useless ones.
// Rules: one `$accept` rule for each start symbol, the other useful rules, and last the useless ones.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "yacc/spec/spec.hpp"

namespace takin::yacc {

using ItemId = Id<struct ItemTag>;

// A useful rule with a dot in it. The items of a rule are consecutive, and in the order of the rules.
struct Item {
  RuleId rule;
  SymbolId next;  // After the dot; invalid at the end of the rule.
};

// With the dot one symbol to the left.
inline ItemId item_before(ItemId item) { return ItemId(item.index() - 1); }

struct Grammar {
  IdVector<SymbolId, Symbol> symbols;
  IdVector<RuleId, Rule> rules;
  IdVector<HookId, Code> hooks;
  std::vector<SymbolId> start_symbols;
  std::size_t token_count = 0;
  std::size_t useful_symbol_count = 0;
  std::size_t useful_rule_count = 0;

  IdVector<ItemId, Item> items;
  IdVector<RuleId, ItemId> first_item;
  IdVector<SymbolId, std::vector<RuleId>> rules_of;  // Useful ones only.
  IdVector<SymbolId, bool> nullable;

  bool is_token(SymbolId symbol) const { return symbol.index() < token_count; }
  SymbolId accept_symbol() const { return SymbolId(token_count); }
  bool is_accept_rule(RuleId rule) const { return rule.index() < start_symbols.size(); }
  int precedence_of(RuleId rule) const {
    return rules[rule].precedence_token.valid() ? symbols[rules[rule].precedence_token].precedence : 0;
  }

  SymbolId left_of(ItemId item) const { return rules[items[item].rule].left.symbol; }
  ItemId last_item(RuleId rule) const { return ItemId(first_item[rule].index() + rules[rule].right.size()); }
  // How many symbols stand before the dot.
  std::size_t dot_of(ItemId item) const { return item.index() - first_item[items[item].rule].index(); }
  std::size_t length_after(ItemId item) const { return last_item(items[item].rule).index() - item.index(); }

  IdRange<SymbolId> tokens() const { return {0, token_count}; }
  IdRange<SymbolId> useful_symbols() const { return {0, useful_symbol_count}; }
  IdRange<SymbolId> useful_nonterminals() const { return {token_count, useful_symbol_count}; }
  IdRange<RuleId> useful_rules() const { return {0, useful_rule_count}; }
};

// Checks the spec as a whole, and notes in `directives` whether it uses locations and type tags. Gives
// nothing if there was an error.
std::optional<Grammar> build_grammar(Spec spec, Directives& directives, Reporter& reporter);

}  // namespace takin::yacc
