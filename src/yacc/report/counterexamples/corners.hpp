// What each symbol can start with, and how.
#pragma once

#include <optional>
#include <vector>

#include "base/bit_set.hpp"
#include "yacc/report/counterexamples/derivation.hpp"

namespace takin::yacc {

class Corners {
 public:
  explicit Corners(const Grammar& grammar);

  // Whether `symbol` derives, in any number of steps, something that starts with `corner`.
  bool can_start_with(SymbolId symbol, SymbolId corner) const;
  bool can_start_with_any(SymbolId symbol, const BitSet& tokens) const;
  bool can_start_alike(SymbolId left, SymbolId right) const;

  // How many of the symbols after the dot cannot derive nothing.
  std::size_t solid_length(ItemId item) const { return solid_lengths_[item]; }

  // The cheapest way for the symbols after the dot of `item` to start with `token`.
  struct Lead {
    Cost cost;
    ItemId carrier;  // Stands before the symbol that yields the token. Those before it yield nothing.
  };
  std::optional<Lead> lead(ItemId item, SymbolId token);

  // These add to a list of leftmost expansions, and stop soon after `derivation_step_limit`.
  void expand_to_nothing(ItemId first, ItemId last, std::vector<RuleId>& expansions) const;
  void expand_to_token(ItemId item, SymbolId token, std::vector<RuleId>& expansions);

 private:
  using Leads = IdVector<SymbolId, std::optional<Lead>>;

  std::uint32_t rank_of(SymbolId nonterminal) const {
    return nonterminal.index() - grammar_.accept_symbol().index();
  }
  void find_empty_rules();
  const Leads& leads_to(SymbolId token);

  const Grammar& grammar_;
  IdVector<SymbolId, std::vector<ItemId>> leading_uses_;  // Items with only nullable symbols before the dot.
  IdVector<ItemId, std::size_t> solid_lengths_;
  // By the rank of a nonterminal.
  std::vector<BitSet> first_tokens_;
  std::vector<BitSet> first_nonterminals_;
  IdVector<SymbolId, RuleId> empty_rules_;  // The start of a shallowest way to derive nothing.
  SymbolId led_token_;
  Leads leads_;  // To `led_token_`, the last one asked about.
};

}  // namespace takin::yacc
