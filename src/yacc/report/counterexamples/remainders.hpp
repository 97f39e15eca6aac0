// What a parse has yet to match right of the dot: a list of the unfinished ends of rules. Equal lists have
// equal ids, and the invalid id is the empty list.
#pragma once

#include <cstdint>
#include <unordered_map>

#include "yacc/report/counterexamples/corners.hpp"

namespace takin::yacc {

using RemainderId = Id<struct RemainderTag>;

class Remainders {
 public:
  Remainders(const Grammar& grammar, const Corners& corners) : grammar_(grammar), corners_(corners) {}

  // These add the symbols after the dot of `item`.
  RemainderId prepend(ItemId item, RemainderId list) {
    if (!grammar_.items[item].next.valid()) return list;
    RemainderId& id = ids_[std::uint64_t{item.index()} << 32 | list.index()];
    if (!id.valid()) {
      id = cells_.add({item, list, grammar_.length_after(item) + length(list),
                       corners_.solid_length(item) + solid_length(list)});
    }
    return id;
  }

  RemainderId append(RemainderId list, ItemId item) {
    if (!list.valid()) return prepend(item, list);
    const Cell first = cells_[list];
    return prepend(first.item, append(first.rest, item));
  }

  SymbolId head(RemainderId list) const { return grammar_.items[cells_[list].item].next; }
  RemainderId tail(RemainderId list) { return prepend(cells_[list].item.next(), cells_[list].rest); }
  std::size_t length(RemainderId list) const { return list.valid() ? cells_[list].length : 0; }
  std::size_t solid_length(RemainderId list) const { return list.valid() ? cells_[list].solid_length : 0; }

  // Tests the symbols after the dot of `item` and then those of `list`, as far as the first that is not
  // nullable. With no such symbol the answer is yes, since anything may yet follow.
  template <typename Predicate>
  bool may_start(ItemId item, RemainderId list, Predicate is_good) const {
    for (;; item = cells_[list].item, list = cells_[list].rest) {
      for (; item.valid() && grammar_.items[item].next.valid(); item = item.next()) {
        if (is_good(grammar_.items[item].next)) return true;
        if (!grammar_.nullable[grammar_.items[item].next]) return false;
      }
      if (!list.valid()) return true;
    }
  }

 private:
  struct Cell {
    ItemId item;
    RemainderId rest;
    std::size_t length;
    std::size_t solid_length;
  };

  const Grammar& grammar_;
  const Corners& corners_;
  IdVector<RemainderId, Cell> cells_;
  std::unordered_map<std::uint64_t, RemainderId> ids_;
};

}  // namespace takin::yacc
