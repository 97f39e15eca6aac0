#include "yacc/plan/traffic.hpp"

#include <algorithm>
#include <random>

namespace takin::yacc {
namespace {

template <typename Target>
void count_flow(std::vector<Flow<Target>>& flows, Target target) {
  auto flow = std::find_if(flows.begin(), flows.end(),
                           [&](const Flow<Target>& known) { return known.target == target; });
  if (flow == flows.end()) return flows.push_back({target, 1});
  // Keeping the list sorted also keeps the search short.
  for (++flow->count; flow != flows.begin() && flow->count > std::prev(flow)->count; --flow)
    std::iter_swap(flow, std::prev(flow));
}

// A keyword that may also be a name is shifted in as many states as a name is, but seldom met in them.
IdVector<SymbolId, bool> find_listed_keywords(const Grammar& grammar) {
  constexpr std::size_t list_length = 20;
  IdVector<SymbolId, bool> is_listed(grammar.token_count);
  for (const SymbolId nonterminal : grammar.useful_nonterminals()) {
    std::vector<SymbolId> members;
    for (const RuleId id : grammar.rules_of[nonterminal]) {
      const Rule& rule = grammar.rules[id];
      if (rule.right.size() == 1 && grammar.is_token(rule.right[0].symbol))
        members.push_back(rule.right[0].symbol);
    }
    if (members.size() <= list_length) continue;
    for (const SymbolId member : members) is_listed[member] = true;
  }
  return is_listed;
}

IdVector<SymbolId, std::uint64_t> weigh_tokens(const Analysis& analysis) {
  IdVector<SymbolId, std::uint64_t> weights(analysis.grammar.token_count);
  for (const State& state : analysis.automaton) {
    for (const Transition& shift : state.shifts) ++weights[shift.symbol];
  }
  const IdVector<SymbolId, bool> is_listed = find_listed_keywords(analysis.grammar);
  for (const SymbolId token : weights.ids()) weights[token] *= is_listed[token] ? 1 : 32;
  weights[error_token] = 0;
  return weights;
}

class Walk {
 public:
  Walk(const StepGraph& graph, const Analysis& analysis)
      : graph_(graph),
        analysis_(analysis),
        token_weights_(weigh_tokens(analysis)),
        choices_(graph.rows.size()) {
    traffic_.decisions.resize(graph.nodes.size());
    traffic_.gotos.resize(analysis.grammar.useful_symbol_count);
    traffic_.reductions.resize(analysis.grammar.useful_rule_count);
  }

  Traffic run() && {
    constexpr std::size_t depth_limit = 40;
    const std::size_t length = std::clamp<std::size_t>(100 * analysis_.automaton.size(), 2'000, 200'000);
    restart();
    for (std::size_t count = 0; count < length; ++count) {
      if (!advance() || stack_.size() > depth_limit) restart();
    }
    return std::move(traffic_);
  }

 private:
  struct Choice {
    Step step;
    std::uint64_t weight_so_far;
  };

  void restart() {
    stack_.clear();
    push(NodeId(0));
  }

  void push(NodeId node) {
    node_ = node;
    stack_.push_back(graph_.nodes[node].state);
  }

  bool advance() {
    const Node& node = graph_.nodes[node_];
    Step step = node.row.valid() ? choose(node) : node.fallback;
    if (node.row.valid() && !stops(step)) count_flow(traffic_.decisions[node_], step);
    if (graph_.is_shortcut(step)) {
      stack_.back() = graph_.nodes[step.node()].state;
      step = graph_.nodes[step.node()].fallback;
    }

    if (step.is_enter()) {
      push(landing_of_shift(graph_, analysis_, stack_.back(), step.node()).node);
    } else if (step.is_reduce()) {
      const Rule& rule = analysis_.grammar.rules[step.rule()];
      stack_.resize(stack_.size() - rule.right.size());
      push(landing_of_goto(graph_, analysis_.automaton, stack_.back(), rule.left.symbol).node);
      ++traffic_.reductions[step.rule()];
      count_flow(traffic_.gotos[rule.left.symbol], node_);
    }
    return step != Step();
  }

  bool stops(Step step) const {
    return (graph_.is_shortcut(step) ? graph_.nodes[step.node()].fallback : step) == Step();
  }

  // The default weighs twice as much as the rest together.
  Step choose(const Node& node) {
    const std::vector<Choice>& choices = choices_in(node.row);
    if (choices.empty() || (!stops(node.fallback) && random_() % 3 != 0)) return node.fallback;
    const std::uint64_t draw = (std::uint64_t{random_()} << 31 | random_()) % choices.back().weight_so_far;
    return std::partition_point(choices.begin(), choices.end(),
                                [&](const Choice& choice) { return choice.weight_so_far <= draw; })
        ->step;
  }

  // A step weighs as much as its heaviest token.
  const std::vector<Choice>& choices_in(RowId row) {
    std::vector<Choice>& choices = choices_[row];
    if (!choices.empty()) return choices;
    for (const auto& [token, step] : graph_.rows[row]) {
      if (token_weights_[token] > 0 && !stops(step)) choices.push_back({step, token_weights_[token]});
    }
    std::sort(choices.begin(), choices.end(), [](const Choice& left, const Choice& right) {
      return std::pair(left.step.code(), right.weight_so_far) <
             std::pair(right.step.code(), left.weight_so_far);
    });
    const auto same_step = [](const Choice& left, const Choice& right) { return left.step == right.step; };
    choices.erase(std::unique(choices.begin(), choices.end(), same_step), choices.end());
    for (std::size_t index = 1; index < choices.size(); ++index)
      choices[index].weight_so_far += choices[index - 1].weight_so_far;
    return choices;
  }

  const StepGraph& graph_;
  const Analysis& analysis_;
  IdVector<SymbolId, std::uint64_t> token_weights_;
  IdVector<RowId, std::vector<Choice>> choices_;
  std::minstd_rand random_;  // The standard fixes its sequence, so the output is the same everywhere.
  std::vector<StateId> stack_;
  NodeId node_;
  Traffic traffic_;
};

}  // namespace

Traffic guess_traffic(const StepGraph& graph, const Analysis& analysis) {
  return Walk(graph, analysis).run();
}

}  // namespace takin::yacc
