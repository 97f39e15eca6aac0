#include "yacc/plan/steps.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/hash.hpp"

namespace takin::yacc {
namespace {

// Chains are cut here, which bounds the recursion.
constexpr std::uint32_t chain_limit = 60;
// A longer row is a list of keywords, which would be copied for each predecessor and gain little.
constexpr std::size_t chain_row_limit = 160;

std::size_t goto_index(const State& state, SymbolId nonterminal) {
  const auto found = std::partition_point(state.gotos.begin(), state.gotos.end(),
                                          [&](const Transition& next) { return next.symbol < nonterminal; });
  return static_cast<std::size_t>(found - state.gotos.begin());
}

class StepGraphBuilder {
 public:
  StepGraphBuilder(const Analysis& analysis, IdVector<RuleId, bool> is_skippable, bool keeps_counts)
      : grammar_(analysis.grammar), automaton_(analysis.automaton), actions_(analysis.actions) {
    graph_.keeps_counts = keeps_counts;
    graph_.is_skippable = std::move(is_skippable);
  }

  StepGraph build() && {
    for (const StateId state : automaton_.ids()) add_state_node(state);
    // Chains may add half to the tables, or fill the first-level cache if that is more.
    spare_entries_ = std::max<std::size_t>(entry_count_ / 2, 8192);
    for (const StateId state : automaton_.ids()) {
      for (const Transition& next : automaton_[state].gotos) land(state, next.symbol, 0);
    }
    return std::move(graph_);
  }

 private:
  RowId intern(const Row& row) {
    const std::size_t hash = SequenceHash()(row);
    const auto [first, last] = rows_by_hash_.equal_range(hash);
    for (auto entry = first; entry != last; ++entry) {
      if (graph_.rows[entry->second] == row) return entry->second;
    }
    entry_count_ += row.size();
    return rows_by_hash_.emplace(hash, graph_.rows.add(row))->second;
  }

  void add_state_node(StateId state) {
    graph_.landings.emplace_back(automaton_[state].gotos.size());
    if (is_final(automaton_[state], grammar_)) {
      graph_.nodes.add({state});
      return;
    }
    scratch_row_.clear();
    for (const auto& [token, action] : actions_[state].explicit_actions)
      scratch_row_.push_back({token, step_for(action)});
    graph_.nodes.add({state, scratch_row_.empty() ? RowId() : intern(scratch_row_),
                      step_for(actions_[state].default_action)});
  }

  Landing land(StateId source, SymbolId nonterminal, std::uint32_t depth) {
    const std::size_t index = goto_index(automaton_[source], nonterminal);
    Landing& landing = graph_.landings[source][index];
    if (landing.node.valid()) return landing;

    // The plain answer stands if the chain is too long, or leads back here.
    const StateId target = automaton_[source].gotos[index].target;
    landing.node = NodeId(target.index());
    if (depth == chain_limit) return landing;

    std::vector<Link> links;
    for (const Reduction& reduction : automaton_[target].reductions) {
      if (!graph_.is_skippable[reduction.rule]) continue;
      Landing next = land(source, grammar_.rules[reduction.rule].left.symbol, depth + 1);
      if (++next.skipped > chain_limit) return landing;
      links.push_back({Step::reduce(reduction.rule), {next.node, graph_.keeps_counts ? next.skipped : 0}});
    }
    if (links.empty()) return landing;

    const Node plain = graph_.nodes[landing.node];
    if (plain.row.valid()) {
      landing.node = chain_node(plain, links);
    } else if (const Link* link = find_link(links, plain.fallback)) {
      landing = link->landing;
    }
    return landing;
  }

  // A skippable reduction, and where it leads under one predecessor.
  struct Link {
    Step reduction;
    Landing landing;
  };

  static const Link* find_link(const std::vector<Link>& links, Step step) {
    const auto found =
        std::find_if(links.begin(), links.end(), [&](const Link& link) { return link.reduction == step; });
    return found == links.end() ? nullptr : &*found;
  }

  // Predecessors under which all links lead to the same places share a node.
  NodeId chain_node(const Node& plain, const std::vector<Link>& links) {
    std::vector<std::uint32_t> key = {plain.state.index()};
    for (const Link& link : links) key.insert(key.end(), {link.landing.node.index(), link.landing.skipped});
    const auto [entry, is_new] = chain_nodes_.try_emplace(std::move(key), plain.state.index());
    if (!is_new) return entry->second;

    const Link* default_link = find_link(links, plain.fallback);
    std::vector<SymbolId> tokens;
    const auto add_tokens_of = [&](RowId row) {
      if (!row.valid()) return;
      for (const RowEntry& known : graph_.rows[row]) tokens.push_back(known.token);
    };
    add_tokens_of(plain.row);
    const auto own_count = std::ssize(tokens);
    if (default_link != nullptr) add_tokens_of(graph_.nodes[default_link->landing.node].row);
    std::inplace_merge(tokens.begin(), tokens.begin() + own_count, tokens.end());
    tokens.erase(std::unique(tokens.begin(), tokens.end()), tokens.end());
    if (tokens.size() > std::min(chain_row_limit, spare_entries_)) return entry->second;

    const Step fallback =
        default_link == nullptr
            ? plain.fallback
            : step_after(default_link->landing, graph_.nodes[default_link->landing.node].fallback);
    Row row;
    for (const SymbolId token : tokens) {
      Step step = graph_.step_on(NodeId(plain.state.index()), token);
      if (const Link* link = find_link(links, step))
        step = step_after(link->landing, graph_.step_on(link->landing.node, token));
      if (step != fallback) row.push_back({token, step});
    }
    spare_entries_ -= row.size();
    return entry->second = graph_.nodes.add({plain.state, intern(row), fallback});
  }

  // One step that has the effect of going to `landing` and then taking `step`.
  Step step_after(const Landing& landing, Step step) {
    Node shortcut = graph_.is_shortcut(step) ? graph_.nodes[step.node()]
                                             : Node{graph_.nodes[landing.node].state, {}, step};
    shortcut.skipped += landing.skipped;
    // There is no need to write a state that is about to be popped.
    const bool pops_top = step.is_reduce() && !grammar_.rules[step.rule()].right.empty();
    if (pops_top && shortcut.skipped == 0) return step;

    const auto [entry, is_new] = shortcuts_.try_emplace(
        {shortcut.state.index(), static_cast<std::uint32_t>(shortcut.fallback.code()), shortcut.skipped});
    if (is_new) entry->second = graph_.nodes.add(shortcut);
    return Step::enter(entry->second);
  }

  using NodesByKey = std::unordered_map<std::vector<std::uint32_t>, NodeId, SequenceHash>;

  const Grammar& grammar_;
  const Automaton& automaton_;
  const ActionTable& actions_;
  StepGraph graph_;
  std::unordered_multimap<std::size_t, RowId> rows_by_hash_;
  NodesByKey chain_nodes_;
  NodesByKey shortcuts_;
  Row scratch_row_;
  std::size_t entry_count_ = 0;
  std::size_t spare_entries_ = 0;
};

}  // namespace

Step step_for(Action action) {
  if (action.is_shift()) return Step::enter(NodeId(action.target().index()));
  return action.is_reduce() ? Step::reduce(action.rule()) : Step();
}

bool is_final(const State& state, const Grammar& grammar) {
  return !state.reductions.empty() && grammar.is_accept_rule(state.reductions.front().rule);
}

Step StepGraph::step_on(NodeId node, SymbolId token) const {
  if (!nodes[node].row.valid()) return nodes[node].fallback;
  const Row& row = rows[nodes[node].row];
  const auto found = std::partition_point(row.begin(), row.end(),
                                          [&](const RowEntry& entry) { return entry.token < token; });
  return found != row.end() && found->token == token ? found->step : nodes[node].fallback;
}

StepGraph build_step_graph(const Analysis& analysis, IdVector<RuleId, bool> is_skippable, bool keeps_counts) {
  return StepGraphBuilder(analysis, std::move(is_skippable), keeps_counts).build();
}

Landing landing_of_goto(const StepGraph& graph, const Automaton& automaton, StateId source,
                        SymbolId nonterminal) {
  return graph.landings[source][goto_index(automaton[source], nonterminal)];
}

Landing landing_of_shift(const StepGraph& graph, const Analysis& analysis, StateId source, NodeId target) {
  const Node& node = graph.nodes[target];
  if (node.row.valid() || !node.fallback.is_reduce() || !graph.is_skippable[node.fallback.rule()])
    return {target};
  Landing landing = landing_of_goto(graph, analysis.automaton, source,
                                    analysis.grammar.rules[node.fallback.rule()].left.symbol);
  landing.skipped += graph.keeps_counts ? 1 : 0;
  return landing;
}

}  // namespace takin::yacc
