// The bookkeeping of a best-first search whose order depends on nothing but its input.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <queue>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

#include "yacc/report/counterexamples/derivation.hpp"

namespace takin::yacc {

struct BytesHash {
  template <typename Value>
  std::size_t operator()(const Value& value) const noexcept {
    static_assert(std::has_unique_object_representations_v<Value>, "padding would be hashed");
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(&value), sizeof value});
  }
};

// `Point` is a place in the search, and `Move` says how the search got there.
template <typename Point, typename Move>
class Frontier {
 public:
  // `cost` is that of the move from the point last taken, and `estimate` that of what remains.
  void offer(const Point& point, const Move& move, Cost cost, Cost estimate) {
    const Node node = {point, move, current_, (current_ == none ? 0 : nodes_[current_].cost) + cost};
    const auto [entry, is_new] = best_nodes_.try_emplace(point, nodes_.size());
    if (!is_new) {
      if (nodes_[entry->second].cost <= node.cost) return;
      nodes_[std::exchange(entry->second, nodes_.size())].is_outdone = true;
    }
    queue_.emplace(node.cost + estimate, estimate, nodes_.size());
    nodes_.push_back(node);
  }

  std::optional<Point> take() {
    while (!queue_.empty()) {
      current_ = std::get<2>(queue_.top());
      queue_.pop();
      if (!nodes_[current_].is_outdone) return nodes_[current_].point;
    }
    return std::nullopt;
  }

  // Those that led to the point last taken, in order.
  std::vector<Move> moves() const {
    std::vector<Move> path;
    for (std::size_t node = current_; node != none; node = nodes_[node].parent)
      path.push_back(nodes_[node].move);
    std::reverse(path.begin(), path.end());
    return path;
  }

 private:
  static constexpr std::size_t none = SIZE_MAX;

  struct Node {
    Point point;
    Move move;
    std::size_t parent;
    Cost cost;
    bool is_outdone = false;
  };
  using Rank = std::tuple<Cost, Cost, std::size_t>;  // The total, the estimate, and the node.

  std::vector<Node> nodes_;
  std::unordered_map<Point, std::size_t, BytesHash> best_nodes_;
  std::priority_queue<Rank, std::vector<Rank>, std::greater<>> queue_;
  std::size_t current_ = none;
};

}  // namespace takin::yacc
