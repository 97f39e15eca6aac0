// Numbers distinct sequences in order of first appearance, and stores them end to end.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace takin::lex {

// `Element` and `IdType` are typed ids.
template <typename IdType, typename Element>
class Interner {
 public:
  using Sequence = std::span<const Element>;

  std::size_t size() const { return hashes_.size(); }

  // Valid until the next call of `intern`.
  Sequence operator[](IdType id) const {
    return {elements_.data() + starts_[id.index()], elements_.data() + starts_[id.index() + 1]};
  }

  IdType intern(Sequence sequence) {
    if (2 * size() >= slots_.size()) grow();
    const std::uint32_t hash = hash_of(sequence);
    IdType& slot = find_slot(hash, [&](IdType id) {
      const Sequence known = (*this)[id];
      return hashes_[id.index()] == hash &&
             std::equal(known.begin(), known.end(), sequence.begin(), sequence.end());
    });
    if (slot.valid()) return slot;
    slot = IdType(size());
    hashes_.push_back(hash);
    elements_.insert(elements_.end(), sequence.begin(), sequence.end());
    starts_.push_back(elements_.size());
    return slot;
  }

 private:
  static std::uint32_t hash_of(Sequence sequence) {
    std::uint64_t hash = sequence.size();
    for (const Element element : sequence) hash = (hash + element.index()) * 0x9E3779B97F4A7C15 + 1;
    return static_cast<std::uint32_t>(hash >> 32);
  }

  template <typename Predicate>
  IdType& find_slot(std::uint32_t hash, Predicate matches) {
    std::size_t index = hash & (slots_.size() - 1);
    while (slots_[index].valid() && !matches(slots_[index])) index = (index + 1) & (slots_.size() - 1);
    return slots_[index];
  }

  void grow() {
    slots_.assign(std::max<std::size_t>(8, 2 * slots_.size()), IdType());
    for (std::size_t index = 0; index < size(); ++index) {
      find_slot(hashes_[index], [](IdType) { return false; }) = IdType(index);
    }
  }

  std::vector<Element> elements_;
  std::vector<std::size_t> starts_ = {0};
  std::vector<std::uint32_t> hashes_;
  std::vector<IdType> slots_;
};

}  // namespace takin::lex
