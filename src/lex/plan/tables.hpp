// The whole automaton as arrays. They serve the states that are not code, and every token that meets a NUL or
// the end of the buffer.
//
// A small automaton has a full row for each state. In a large one, a state borrows a full row, its model, and
// keeps only its differences from that, in a comb: cell base + class is its own if the check there is
// `class`.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "lex/automata/dfa.hpp"

namespace takin::lex {

struct Table {
  std::string_view name;
  std::vector<std::int64_t> values;
};

struct Tables {
  bool packed = false;
  std::vector<Table> arrays;
};

Tables plan_tables(const Dfa& dfa, const Spec& spec);

}  // namespace takin::lex
