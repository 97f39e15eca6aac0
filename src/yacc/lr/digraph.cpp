#include "yacc/lr/digraph.hpp"

#include <algorithm>

namespace takin::yacc {

// Tarjan's search for strongly connected components, with a stack of its own since paths can be very long.
void unite_along(const Relation& relation, std::vector<BitSet>& sets) {
  struct Frame {
    std::uint32_t vertex;
    std::size_t depth;
    std::size_t next_edge = 0;
  };
  constexpr std::size_t unvisited = 0;
  constexpr std::size_t finished = SIZE_MAX;

  std::vector<std::size_t> lowest_depth(relation.size(), unvisited);
  std::vector<std::uint32_t> open;
  std::vector<Frame> path;
  const auto enter = [&](std::uint32_t vertex) {
    open.push_back(vertex);
    lowest_depth[vertex] = open.size();
    path.push_back({vertex, open.size()});
  };

  for (std::uint32_t root = 0; root < relation.size(); ++root) {
    if (lowest_depth[root] == unvisited) enter(root);
    while (!path.empty()) {
      auto& [vertex, depth, next_edge] = path.back();
      if (next_edge < relation[vertex].size()) {
        const std::uint32_t successor = relation[vertex][next_edge];
        if (lowest_depth[successor] == unvisited) {
          enter(successor);
          continue;
        }
        lowest_depth[vertex] = std::min(lowest_depth[vertex], lowest_depth[successor]);
        sets[vertex].insert_all(sets[successor]);
        ++next_edge;
        continue;
      }
      const bool heads_component = lowest_depth[vertex] == depth;
      for (; heads_component && open.size() >= depth; open.pop_back()) {
        lowest_depth[open.back()] = finished;
        if (open.back() != vertex) sets[open.back()] = sets[vertex];
      }
      path.pop_back();
    }
  }
}

}  // namespace takin::yacc
