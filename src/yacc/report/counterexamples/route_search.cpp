#include "yacc/report/counterexamples/route_search.hpp"

#include "yacc/report/counterexamples/frontier.hpp"

namespace takin::yacc {
namespace {

// Walks backwards: to the left through a rule, and then out to an item that expects its left side.
class RouteSearch {
 public:
  RouteSearch(const RouteQuery& query, const StateGraph& graph, Corners& corners, const Grammar& grammar)
      : query_(query), graph_(graph), corners_(corners), grammar_(grammar) {}

  std::optional<Route> run() && {
    for (const ItemId item : query_.items) {
      const SymbolId awaited = grammar_.items[item].next.valid() ? SymbolId() : query_.token;
      offer({query_.state, item, awaited}, true, symbol_cost * grammar_.length_after(item));
    }
    while (const std::optional<Point> point = frontier_.take()) {
      if (grammar_.dot_of(point->item) > 0) {
        step_left(*point);
      } else if (!grammar_.is_accept_rule(grammar_.items[point->item].rule)) {
        step_out(*point);
      } else if (!point->awaited.valid()) {
        return retrace();
      }
    }
    return std::nullopt;
  }

 private:
  struct Point {
    StateId state;
    ItemId item;
    SymbolId awaited;  // The token, until something after the dot has supplied it.
    std::uint32_t stack_place = 0;

    bool operator==(const Point&) const = default;
  };

  struct Move {
    Point point;
    bool enters_rule;
  };

  void offer(const Point& point, bool enters_rule, Cost cost) {
    const std::size_t distance =
        query_.stack.empty() ? graph_.depth(point.state) : query_.stack.size() - point.stack_place - 1;
    if (distance == StateGraph::unreachable) return;
    frontier_.offer(point, {point, enters_rule}, cost, symbol_cost * distance);
  }

  void step_left(const Point& point) {
    const ItemId item = item_before(point.item);
    if (!query_.stack.empty()) {
      const std::uint32_t place = point.stack_place + 1;
      return offer({query_.stack[place], item, point.awaited, place}, false, symbol_cost);
    }
    for (const StateId state : graph_.predecessors()[point.state]) {
      offer({state, item, point.awaited}, false, symbol_cost);
    }
  }

  void step_out(const Point& point) {
    for (const ItemId outer : items_before(graph_.automaton(), point.state, grammar_.left_of(point.item))) {
      const auto offer_outer = [&](SymbolId awaited, Cost cost) {
        offer({point.state, outer, awaited, point.stack_place}, true, rule_cost + cost);
      };
      const ItemId rest = outer.next();
      if (!point.awaited.valid()) {
        offer_outer({}, symbol_cost * grammar_.length_after(rest));
        continue;
      }
      if (const auto lead = corners_.lead(rest, point.awaited)) offer_outer({}, lead->cost);
      if (corners_.solid_length(rest) == 0)
        offer_outer(point.awaited, rule_cost * grammar_.length_after(rest));
    }
  }

  Route retrace() {
    Route route;
    auto& [spine, expansions] = route.steps;
    bool awaits_token = false;
    for (const auto& [point, enters_rule] : frontier_.moves()) {
      if (!enters_rule || spine.empty()) route.stack.push_back(point.state);
      if (!enters_rule) continue;
      spine.push_back(point.item);
      if (!std::exchange(awaits_token, point.awaited.valid())) continue;
      if (awaits_token) {
        corners_.expand_to_nothing(point.item.next(), grammar_.last_item(grammar_.items[point.item].rule),
                                   expansions);
      } else {
        corners_.expand_to_token(point.item.next(), query_.token, expansions);
      }
    }
    return route;
  }

  const RouteQuery& query_;
  const StateGraph& graph_;
  Corners& corners_;
  const Grammar& grammar_;
  Frontier<Point, Move> frontier_;
};

}  // namespace

std::optional<Route> find_route(const RouteQuery& query, const StateGraph& graph, Corners& corners,
                                const Grammar& grammar) {
  return RouteSearch(query, graph, corners, grammar).run();
}

}  // namespace takin::yacc
