// Takes keywords out of the automaton.
//
// A keyword is a fixed text that a later rule, its host, matches too. Without the keywords the host's states
// shrink to one loop, and a perfect hash then tells whether what the host matched is one of them.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "lex/automata/dfa.hpp"

namespace takin::lex {

constexpr std::size_t keyword_word_bytes = 8;
constexpr std::size_t max_keyword_words = 4;
using KeywordWords = std::array<std::uint64_t, max_keyword_words>;

struct Keyword {
  RuleId rule;
  RuleId host;
  std::string text;
  // The text as little-endian words, and the bits of them that must match: not the case of a caseless letter.
  KeywordWords words{};
  KeywordWords significant_bits{};
};

// hash = host * host_factor + the sum of word * factor. Its top `bits` choose a displacement, and the next
// `bits`, XORed with that, choose the slot.
struct KeywordTable {
  std::size_t word_count = 0;
  bool folds_case = false;
  unsigned bits = 0;
  std::uint64_t host_factor = 0;
  KeywordWords factors{};
  std::vector<std::int64_t> displacements;
  // For the low five bits of the first two bytes, a bit for each length, modulo 32, that a keyword has.
  std::vector<std::int64_t> lengths_by_start;
  // An empty slot has no rule.
  std::vector<Keyword> slots;

  bool empty() const { return slots.empty(); }
};

// A table with a slot for each of `keywords`. The few that no hash can tell apart are moved to `left_out`.
KeywordTable build_keyword_table(const std::vector<Keyword>& keywords, std::vector<Keyword>& left_out);

// Makes the states of `dfa` that accept a keyword accept its host, and returns the table that undoes this.
KeywordTable lift_keywords(const Spec& spec, Dfa& dfa);

}  // namespace takin::lex
