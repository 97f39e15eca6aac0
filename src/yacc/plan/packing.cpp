#include "yacc/plan/packing.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace takin::yacc {
namespace {

constexpr std::uint32_t word_bits = 64;

// An endless row of bits, at first all clear.
class Marks {
 public:
  void set(std::uint32_t place) {
    const std::size_t word = place / word_bits;
    if (word + 2 > words_.size()) words_.resize(2 * (word + 2));
    words_[word] |= std::uint64_t{1} << (place % word_bits);
  }

  // The 64 bits that start at `place`.
  std::uint64_t window(std::uint32_t place) const {
    const std::size_t word = place / word_bits;
    if (word + 1 >= words_.size()) return 0;
    const std::uint32_t shift = place % word_bits;
    return words_[word] >> shift | words_[word + 1] << 1 << (word_bits - 1 - shift);
  }

 private:
  std::vector<std::uint64_t> words_;
};

}  // namespace

// First fit, fullest row first, trying 64 offsets at a time.
Packing pack_rows(const std::vector<Footprint>& rows) {
  // A row seldom fits far before the last one of about its size, and not looking keeps the time linear.
  constexpr std::uint32_t look_back = 4096;

  std::vector<std::size_t> order(rows.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t left, std::size_t right) {
    return rows[left].size() > rows[right].size();
  });

  Packing packing = {std::vector<std::uint32_t>(rows.size())};
  Marks filled;
  Marks taken_offsets;
  taken_offsets.set(0);
  std::uint32_t frontier = 0;
  std::size_t size_class = 0;
  for (const std::size_t index : order) {
    const Footprint& row = rows[index];
    if (std::exchange(size_class, std::bit_width(row.size())) != std::bit_width(row.size())) frontier = 0;

    std::uint32_t offset = frontier - std::min(frontier, look_back);
    for (;; offset += word_bits) {
      std::uint64_t possible = ~taken_offsets.window(offset);
      for (auto column = row.begin(); possible != 0 && column != row.end(); ++column) {
        possible &= ~filled.window(offset + *column);
      }
      if (possible == 0) continue;
      offset += static_cast<std::uint32_t>(std::countr_zero(possible));
      break;
    }

    taken_offsets.set(offset);
    for (const std::uint32_t column : row) filled.set(offset + column);
    packing.offsets[index] = offset;
    packing.size = std::max(packing.size, offset + (row.empty() ? 0 : row.back()) + 1);
    frontier = std::max(frontier, offset);
  }
  return packing;
}

}  // namespace takin::yacc
