// Typed indices, so that a state's number cannot be used where a rule's is meant.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace takin {

// Declared as `using StateId = Id<struct StateTag>;`. A default id refers to nothing.
template <typename Tag>
class Id {
 public:
  constexpr Id() = default;
  constexpr explicit Id(std::size_t index) : index_(static_cast<std::uint32_t>(index)) {}

  constexpr std::uint32_t index() const { return index_; }
  constexpr bool valid() const { return index_ != none; }
  constexpr Id next() const { return Id(index_ + 1); }

  friend constexpr bool operator==(Id left, Id right) { return left.index_ == right.index_; }
  friend constexpr bool operator<(Id left, Id right) { return left.index_ < right.index_; }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;
  std::uint32_t index_ = none;
};

// The ids from `first` up to, and not including, `last`.
template <typename IdType>
class IdRange {
 public:
  struct Iterator {
    IdType id;
    IdType operator*() const { return id; }
    void operator++() { id = id.next(); }
    bool operator==(const Iterator&) const = default;
  };

  IdRange(std::size_t first, std::size_t last) : first_(first), last_(last) {}
  Iterator begin() const { return {first_}; }
  Iterator end() const { return {last_}; }

 private:
  IdType first_;
  IdType last_;
};

// A vector that only one kind of id can index.
template <typename IdType, typename Value>
class IdVector : public std::vector<Value> {
  using Base = std::vector<Value>;

 public:
  using Base::Base;

  decltype(auto) operator[](IdType id) { return Base::operator[](id.index()); }
  decltype(auto) operator[](IdType id) const { return Base::operator[](id.index()); }
  IdRange<IdType> ids() const { return {0, Base::size()}; }

  IdType add(Value value) {
    Base::push_back(std::move(value));
    return IdType(Base::size() - 1);
  }
};

}  // namespace takin
