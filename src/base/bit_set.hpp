// A set of small integers whose capacity is fixed at run time. Two sets that meet have equal capacity.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace takin {

class BitSet {
 public:
  BitSet() = default;
  explicit BitSet(std::size_t capacity) : words_((capacity + word_bits - 1) / word_bits) {}

  bool contains(std::size_t member) const { return (words_[member / word_bits] & bit(member)) != 0; }
  void insert(std::size_t member) { words_[member / word_bits] |= bit(member); }
  void erase(std::size_t member) { words_[member / word_bits] &= ~bit(member); }
  void clear() { std::fill(words_.begin(), words_.end(), 0); }

  bool empty() const {
    return std::all_of(words_.begin(), words_.end(), [](std::uint64_t word) { return word == 0; });
  }

  std::size_t size() const {
    std::size_t count = 0;
    for (const std::uint64_t word : words_) count += static_cast<std::size_t>(std::popcount(word));
    return count;
  }

  // Returns whether the set grew.
  bool insert_all(const BitSet& other) {
    std::uint64_t added = 0;
    for (std::size_t index = 0; index < words_.size(); ++index) {
      added |= other.words_[index] & ~words_[index];
      words_[index] |= other.words_[index];
    }
    return added != 0;
  }

  void erase_all(const BitSet& other) {
    for (std::size_t index = 0; index < words_.size(); ++index) words_[index] &= ~other.words_[index];
  }

  void keep_only(const BitSet& other) {
    for (std::size_t index = 0; index < words_.size(); ++index) words_[index] &= other.words_[index];
  }

  bool intersects(const BitSet& other) const {
    for (std::size_t index = 0; index < words_.size(); ++index) {
      if ((words_[index] & other.words_[index]) != 0) return true;
    }
    return false;
  }

  // Visits the members in increasing order.
  template <typename Visitor>
  void for_each(Visitor visit) const {
    for (std::size_t index = 0; index < words_.size(); ++index) {
      for (std::uint64_t word = words_[index]; word != 0; word &= word - 1) {
        visit(index * word_bits + static_cast<std::size_t>(std::countr_zero(word)));
      }
    }
  }

  const std::vector<std::uint64_t>& words() const { return words_; }
  bool operator==(const BitSet&) const = default;

 private:
  static constexpr std::size_t word_bits = 64;
  static std::uint64_t bit(std::size_t member) { return std::uint64_t{1} << (member % word_bits); }

  std::vector<std::uint64_t> words_;
};

}  // namespace takin
