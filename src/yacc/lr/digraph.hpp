// Spreads sets along a relation: the Digraph algorithm of DeRemer and Pennello, "Efficient Computation of
// LALR(1) Look-Ahead Sets" (1982).
#pragma once

#include <cstdint>
#include <vector>

#include "base/bit_set.hpp"

namespace takin::yacc {

using Relation = std::vector<std::vector<std::uint32_t>>;

// Adds to each set those of all the vertices that its own reaches. Each edge is followed once.
void unite_along(const Relation& relation, std::vector<BitSet>& sets);

}  // namespace takin::yacc
