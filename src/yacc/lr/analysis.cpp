#include "yacc/lr/analysis.hpp"

#include <fmt/core.h>

#include "yacc/lr/conflicts.hpp"

namespace takin::yacc {
namespace {

std::size_t count_common(BitSet left, const BitSet& right) {
  left.keep_only(right);
  return left.size();
}

void check_conflicts_of_rules(const Analysis& analysis, Reporter& reporter) {
  const Grammar& grammar = analysis.grammar;
  const auto has_expectation = [](const Rule& rule) {
    return rule.expected_shift_reduce || rule.expected_reduce_reduce;
  };

  IdVector<RuleId, ConflictCounts> counts(grammar.useful_rule_count);
  for (const State& state : analysis.automaton) {
    for (const Reduction& reduction : state.reductions) {
      if (state.is_consistent || !has_expectation(grammar.rules[reduction.rule])) continue;
      counts[reduction.rule].shift_reduce +=
          count_common(shifted_tokens(state, grammar), reduction.lookaheads);
      for (const Reduction& other : state.reductions) {
        if (&other != &reduction)
          counts[reduction.rule].reduce_reduce += count_common(other.lookaheads, reduction.lookaheads);
      }
    }
  }

  for (const RuleId id : grammar.useful_rules()) {
    const Rule& rule = grammar.rules[id];
    const auto compare = [&](std::string_view kind, std::size_t found, std::optional<int> expected) {
      if (found == static_cast<std::size_t>(expected.value_or(0))) return;
      reporter.error(rule.span, fmt::format("{} conflicts for rule {}: {} found, {} expected", kind,
                                            id.index(), found, expected.value_or(0)));
    };
    compare("shift/reduce", counts[id].shift_reduce, rule.expected_shift_reduce);
    compare("reduce/reduce", counts[id].reduce_reduce, rule.expected_reduce_reduce);
  }
}

void check_precedence_is_used(const Analysis& analysis, Reporter& reporter) {
  const Grammar& grammar = analysis.grammar;
  IdVector<SymbolId, bool> level_is_used(grammar.token_count);
  IdVector<SymbolId, bool> associativity_is_used(grammar.token_count);
  for (const Resolution& resolution : analysis.resolutions) {
    auto& is_used = resolution.by_associativity ? associativity_is_used : level_is_used;
    is_used[resolution.token] = true;
    is_used[grammar.rules[resolution.rule].precedence_token] = true;
  }

  for (const SymbolId id : grammar.tokens()) {
    const Symbol& token = grammar.symbols[id];
    if (token.precedence == 0 || associativity_is_used[id]) continue;
    const auto warn = [&](const std::string& message) {
      reporter.warn(Warning::precedence, token.precedence_span, message);
    };
    if (token.associativity == Associativity::precedence_only) {
      if (!level_is_used[id]) warn("useless precedence for " + token.name());
    } else if (level_is_used[id]) {
      warn(fmt::format("useless associativity for {}, use %precedence", token.name()));
    } else {
      warn("useless precedence and associativity for " + token.name());
    }
  }
}

}  // namespace

AutomatonOptions read_automaton_options(DefineReader& defines) {
  AutomatonOptions options;
  const std::string type = defines.keyword("lr.type", "lalr", {"lalr", "ielr", "canonical-lr"});
  if (type == "ielr") options.type = AutomatonType::ielr;
  if (type == "canonical-lr") options.type = AutomatonType::canonical;

  const std::string where =
      defines.keyword("lr.default-reduction", type == "canonical-lr" ? "accepting" : "most",
                      {"most", "consistent", "accepting"});
  if (where == "consistent") options.default_reductions = DefaultReductions::consistent;
  if (where == "accepting") options.default_reductions = DefaultReductions::accepting;

  options.keep_unreachable_states = defines.flag("lr.keep-unreachable-state");
  return options;
}

std::optional<Analysis> analyze(Grammar grammar, const AutomatonOptions& options, bool is_glr,
                                Reporter& reporter) {
  std::optional<Automaton> automaton = build_automaton(grammar, options);
  if (!automaton) {
    reporter.error(
        {}, fmt::format("the automaton is past the limit of {} states or {} items to build and compare",
                        state_limit, automaton_size_limit));
    if (options.type == AutomatonType::canonical) {
      reporter.note({}, "'%define lr.type ielr' gives a parser for the same language with far fewer states");
    }
    return std::nullopt;
  }

  resolve_conflicts(*automaton, grammar);
  std::vector<Resolution> resolutions;
  for (const State& state : *automaton)
    resolutions.insert(resolutions.end(), state.resolutions.begin(), state.resolutions.end());
  if (!options.keep_unreachable_states) remove_unreachable_states(*automaton);

  ActionTable actions = build_action_table(*automaton, grammar, options.default_reductions, is_glr);
  // Bison takes every rule of a GLR parser to be of use.
  IdVector<RuleId, bool> is_reduced =
      is_glr ? IdVector<RuleId, bool>(grammar.useful_rule_count, true) : find_reduced_rules(actions, grammar);
  return Analysis{std::move(grammar),
                  options,
                  is_glr,
                  std::move(*automaton),
                  std::move(actions),
                  std::move(is_reduced),
                  std::move(resolutions)};
}

bool check_conflicts(const Analysis& analysis, const Directives& directives, Reporter& reporter) {
  check_conflicts_of_rules(analysis, reporter);

  if (directives.expected_reduce_reduce && !analysis.is_glr) {
    reporter.warn(Warning::other, {}, "%expect-rr applies only to GLR parsers");
  }
  // To expect conflicts of one kind is to expect none of the other.
  const bool has_expectation =
      directives.expected_shift_reduce || (directives.expected_reduce_reduce && analysis.is_glr);

  bool reported = false;
  const auto check = [&](std::string_view kind, Warning warning, std::size_t found, int expected) {
    if (found == static_cast<std::size_t>(expected)) return;
    if (has_expectation) {
      reporter.error({}, fmt::format("{} conflicts: {} found, {} expected", kind, found, expected));
    } else {
      reporter.warn(warning, {}, fmt::format("{} {} conflict{}", found, kind, found == 1 ? "" : "s"));
    }
    reported = reported || found > 0;
  };

  ConflictCounts total;
  for (const State& state : analysis.automaton) {
    const ConflictCounts counts = count_conflicts(state, analysis.grammar);
    total.shift_reduce += counts.shift_reduce;
    total.reduce_reduce += counts.reduce_reduce;
  }
  check("shift/reduce", Warning::conflicts_sr, total.shift_reduce,
        directives.expected_shift_reduce.value_or(0));
  check("reduce/reduce", Warning::conflicts_rr, total.reduce_reduce,
        analysis.is_glr ? directives.expected_reduce_reduce.value_or(0) : 0);
  return reported;
}

void check_usefulness(const Analysis& analysis, Reporter& reporter) {
  for (const RuleId id : analysis.grammar.useful_rules()) {
    if (analysis.is_reduced[id]) continue;
    reporter.warn(Warning::other, analysis.grammar.rules[id].span, "rule useless in parser due to conflicts");
  }
  check_precedence_is_used(analysis, reporter);
}

}  // namespace takin::yacc
