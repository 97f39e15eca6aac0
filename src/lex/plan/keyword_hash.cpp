// Hash and displace: the keys are spread over buckets, and each bucket, largest first, gets the displacement
// that lands all its keys on free slots.
#include <algorithm>
#include <bit>
#include <numeric>
#include <random>
#include <set>

#include "lex/plan/keywords.hpp"

namespace takin::lex {
namespace {

constexpr int max_attempts = 24;
constexpr std::uint64_t all_but_case_bits = 0xDFDFDFDFDFDFDFDF;

struct Placement {
  std::vector<std::int64_t> displacements;
  std::vector<const Keyword*> slots;
  std::vector<const Keyword*> homeless;
};

KeywordWords hashed_words(const KeywordTable& table, const Keyword& keyword) {
  KeywordWords words = keyword.words;
  if (table.folds_case) {
    for (std::uint64_t& word : words) word &= all_but_case_bits;
  }
  return words;
}

std::uint64_t hash_of(const KeywordTable& table, const Keyword& keyword) {
  const KeywordWords words = hashed_words(table, keyword);
  std::uint64_t hash = rule_number(keyword.host) * table.host_factor;
  for (std::size_t index = 0; index < table.word_count; ++index) hash += words[index] * table.factors[index];
  return hash;
}

Placement place(const KeywordTable& table, const std::vector<const Keyword*>& keywords) {
  struct Key {
    const Keyword* keyword;
    std::size_t slot;
  };
  const std::size_t size = std::size_t{1} << table.bits;
  Placement placement{std::vector<std::int64_t>(size), std::vector<const Keyword*>(size)};

  std::vector<std::vector<Key>> buckets(size);
  for (const Keyword* keyword : keywords) {
    const std::uint64_t hash = hash_of(table, *keyword);
    const Key key{keyword, (hash >> (64 - 2 * table.bits)) & (size - 1)};
    std::vector<Key>& bucket = buckets[hash >> (64 - table.bits)];
    if (std::none_of(bucket.begin(), bucket.end(),
                     [&](const Key& other) { return other.slot == key.slot; })) {
      bucket.push_back(key);
    } else {
      placement.homeless.push_back(keyword);
    }
  }

  std::vector<std::size_t> order(size);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t left, std::size_t right) {
    return buckets[left].size() > buckets[right].size();
  });
  for (const std::size_t index : order) {
    const std::vector<Key>& bucket = buckets[index];
    std::size_t displacement = 0;
    const auto is_taken = [&](const Key& key) { return placement.slots[key.slot ^ displacement] != nullptr; };
    while (displacement < size && std::any_of(bucket.begin(), bucket.end(), is_taken)) ++displacement;
    for (const Key& key : bucket) {
      (displacement < size ? placement.slots[key.slot ^ displacement] : placement.homeless.emplace_back()) =
          key.keyword;
    }
    placement.displacements[index] = static_cast<std::int64_t>(displacement % size);
  }
  return placement;
}

bool is_caseless(const Keyword& keyword) {
  // Each significant byte has its lowest bit, so these are the case bits that a case-sensitive text would
  // have.
  return std::any_of(
      keyword.significant_bits.begin(), keyword.significant_bits.end(),
      [](std::uint64_t bits) { return ((bits & 0x0101010101010101) * case_bit & ~bits) != 0; });
}

std::vector<std::int64_t> lengths_by_start(const std::vector<Keyword>& keywords) {
  constexpr std::size_t width = 32;
  std::vector<std::int64_t> lengths(width * width, 0);
  for (const Keyword& keyword : keywords) {
    const auto low_bits = [&](std::size_t index) {
      return static_cast<unsigned char>(keyword.text[index]) % width;
    };
    for (std::size_t second = 0; second < width; ++second) {
      if (keyword.text.size() > 1 && second != low_bits(1)) continue;
      lengths[low_bits(0) * width + second] |= std::int64_t{1} << keyword.text.size() % width;
    }
  }
  return lengths;
}

}  // namespace

KeywordTable build_keyword_table(const std::vector<Keyword>& keywords, std::vector<Keyword>& left_out) {
  KeywordTable table;
  if (keywords.empty()) return table;
  for (const Keyword& keyword : keywords) {
    table.word_count =
        std::max(table.word_count, (keyword.text.size() + keyword_word_bytes - 1) / keyword_word_bytes);
    table.folds_case |= is_caseless(keyword);
  }

  std::vector<const Keyword*> distinct;
  std::set<std::pair<std::uint32_t, KeywordWords>> seen;
  for (const Keyword& keyword : keywords) {
    if (seen.emplace(keyword.host.index(), hashed_words(table, keyword)).second) {
      distinct.push_back(&keyword);
    } else {
      left_out.push_back(keyword);
    }
  }

  table.bits = static_cast<unsigned>(std::bit_width(distinct.size() + distinct.size() / 8));
  std::mt19937_64 random;  // With its default seed, for the same scanner on every run.
  Placement placement;
  for (int attempt = 0; attempt == 0 || (attempt < max_attempts && !placement.homeless.empty()); ++attempt) {
    table.host_factor = random();
    for (std::uint64_t& factor : table.factors) factor = random() | 1;
    placement = place(table, distinct);
  }

  table.lengths_by_start = lengths_by_start(keywords);
  table.displacements = std::move(placement.displacements);
  for (const Keyword* keyword : placement.slots)
    table.slots.push_back(keyword != nullptr ? *keyword : Keyword());
  for (const Keyword* keyword : placement.homeless) left_out.push_back(*keyword);
  return table;
}

}  // namespace takin::lex
