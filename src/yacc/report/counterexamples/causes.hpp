// The conflicts of an automaton, grouped by cause.
//
// Conflicts have one cause if the same rules compete in them, in whichever state. Shifts count as the same if
// their rules agree up to the dot, as those of the binary operators or of a list of keywords do.
#pragma once

#include <vector>

#include "yacc/lr/analysis.hpp"

namespace takin::yacc {

// In one state, a reduction against a shift or against an earlier reduction.
struct Conflict {
  StateId state;
  BitSet tokens;
  // The items that shift the first of the tokens, or the one item of the earlier reduction.
  std::vector<ItemId> first_items;
  ItemId second_item;
};

struct Cause {
  std::vector<Conflict> conflicts;  // In the order of their states.
  bool is_shift_reduce = false;
  // The grammar is not at fault: IELR(1) has no such conflict.
  bool comes_from_merging = false;

  // Of all its conflicts.
  BitSet tokens() const;
};

// In the order of their first conflicts.
std::vector<Cause> find_causes(const Analysis& analysis);

}  // namespace takin::yacc
