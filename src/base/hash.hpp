// Hashing of sequences, for interning item sets, state sets and table rows.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <type_traits>
#include <vector>

namespace takin {

struct SequenceHash {
  template <typename Element>
  std::size_t operator()(const std::vector<Element>& sequence) const {
    static_assert(std::has_unique_object_representations_v<Element>, "padding would be hashed");
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(sequence.data()), sequence.size() * sizeof(Element)});
  }
};

}  // namespace takin
