// Lays sparse rows over each other in one array: row displacement, as in Tarjan and Yao, "Storing a Sparse
// Table" (1979).
#pragma once

#include <cstdint>
#include <vector>

namespace takin::yacc {

// The columns that a row fills, in increasing order.
using Footprint = std::vector<std::uint32_t>;

struct Packing {
  std::vector<std::uint32_t> offsets;  // For each row. No two are equal, and none is 0.
  std::uint32_t size = 0;              // Up to the last filled place.
};

Packing pack_rows(const std::vector<Footprint>& rows);

}  // namespace takin::yacc
