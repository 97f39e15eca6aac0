// Counterexamples: their text, and that each is a true derivation of its conflict.
#include "yacc/report/counterexamples/counterexamples.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "support/sandbox.hpp"
#include "yacc/analyzed_grammar.hpp"
#include "yacc/lr/conflicts.hpp"
#include "yacc/lr/lr0.hpp"
#include "yacc/tangled_grammar.hpp"

namespace takin::testing {
namespace {

using namespace yacc;
using ::testing::HasSubstr;
using ::testing::Not;

std::string warnings(const std::string& grammar, std::string_view environment = "") {
  const Sandbox sandbox;
  sandbox.write("g.y", grammar);
  return sandbox.output_of(fmt::format("{} takin-yacc -fsyntax-only -Wnone -Wcex g.y 2>&1", environment));
}

// Checks each node against its rule, and collects the items at which there is a dot.
void check_nodes(const Derivation& tree, const Grammar& grammar, std::vector<ItemId>& dots) {
  if (!tree.rule.valid()) return;
  ASSERT_EQ(tree.symbol, grammar.rules[tree.rule].left.symbol);
  ItemId item = grammar.first_item[tree.rule];
  for (const Derivation& child : tree.children) {
    if (!child.symbol.valid()) {
      dots.push_back(item);
      continue;
    }
    ASSERT_EQ(child.symbol, grammar.items[item].next);
    check_nodes(child, grammar, dots);
    item = item.next();
  }
  ASSERT_EQ(item, grammar.last_item(tree.rule));
}

void check_derivation(const Derivation& tree, ItemId item, const Conflict& conflict,
                      const Analysis& analysis) {
  const Grammar& grammar = analysis.grammar;
  std::vector<ItemId> dots;
  check_nodes(tree, grammar, dots);
  ASSERT_EQ(dots, std::vector{item});

  const std::vector<SymbolId> leaves = tree.leaves();
  const auto dot = std::find(leaves.begin(), leaves.end(), SymbolId());
  if (dot + 1 != leaves.end()) {
    EXPECT_TRUE(grammar.is_token(dot[1]) && conflict.tokens.contains(dot[1].index()));
  }

  // What stands before the dot must lead to the conflict from a state that can start the tree's rule.
  const Automaton cores = *build_lr0(grammar);
  Closure closure(grammar);
  bool reaches_conflict = false;
  for (StateId state : cores.ids()) {
    const std::vector<ItemId>& items = closure.of(cores[state].kernel);
    if (std::count(items.begin(), items.end(), grammar.first_item[tree.rule]) == 0) continue;
    for (auto leaf = leaves.begin(); leaf != dot; ++leaf) state = cores[state].target_on(*leaf);
    reaches_conflict = reaches_conflict || cores[state].kernel == analysis.automaton[conflict.state].kernel;
  }
  EXPECT_TRUE(reaches_conflict);
}

void check_counterexample(const Counterexample& example, const Analysis& analysis) {
  const Conflict& conflict = example.cause.conflicts.front();
  ASSERT_TRUE(example.first && example.second);
  EXPECT_THAT(conflict.first_items, ::testing::Contains(example.first_item));
  check_derivation(*example.first, example.first_item, conflict, analysis);
  check_derivation(*example.second, conflict.second_item, conflict, analysis);
  EXPECT_EQ(example.first->symbol, example.second->symbol);
  EXPECT_EQ(example.first->leaves() == example.second->leaves(), example.is_unifying);
  EXPECT_TRUE(example.is_unifying || example.first->symbol == analysis.grammar.accept_symbol());
}

void check_all_are_explained(const std::vector<Counterexample>& examples, const Analysis& analysis) {
  const auto by_state = conflicts_by_state(examples, analysis.automaton);
  for (const StateId state : analysis.automaton.ids()) {
    BitSet shifted(analysis.grammar.token_count);
    std::size_t reduce_reduce = 0;
    for (const auto& [conflict, example] : by_state[state]) {
      if (example->cause.is_shift_reduce) {
        shifted.insert_all(conflict->tokens);
      } else {
        reduce_reduce += conflict->tokens.size();
      }
    }
    const ConflictCounts counts = count_conflicts(analysis.automaton[state], analysis.grammar);
    EXPECT_EQ(shifted.size(), counts.shift_reduce);
    EXPECT_EQ(reduce_reduce, counts.reduce_reduce);
  }
}

TEST(Counterexamples, EachIsATrueDerivationAndNoConflictLacksOne) {
  int unifying = 0;
  int separate = 0;
  const int first = setting("TAKIN_SEED", 0);
  for (int seed = first; seed < first + setting("TAKIN_CASES", 50) && !HasFailure(); ++seed) {
    const std::string text = tangled_grammar(seed);
    SCOPED_TRACE(text);
    const AnalyzedGrammar analysis(text, static_cast<AutomatonType>(seed % 3));
    const std::vector<Counterexample> examples = find_counterexamples(*analysis);
    check_all_are_explained(examples, *analysis);
    for (const Counterexample& example : examples) {
      check_counterexample(example, *analysis);
      ++(example.is_unifying ? unifying : separate);
    }
  }
  EXPECT_GT(unifying, 0);
  EXPECT_GT(separate, 0);
}

TEST(Counterexamples, ShowTheDanglingElse) {
  const std::string grammar = "%token IF ELSE WORK\n%%\nstep: IF step | IF step ELSE step | WORK;";
  EXPECT_EQ(warnings(grammar), R"(g.y: warning: shift/reduce conflict on token ELSE [-Wcounterexamples]
  Example: IF IF step . ELSE step
  Shift derivation
    step
    `-> 1: IF step
              `-> 2: IF step . ELSE step
  Reduce derivation
    step
    `-> 2: IF step             ELSE step
              `-> 1: IF step .
)");
  EXPECT_THAT(warnings(grammar, "LC_ALL=C.UTF-8"), HasSubstr("    ↳ 2: IF step           ELSE step\n"
                                                             "            ↳ 1: IF step •\n"));
  EXPECT_THAT(warnings(grammar, "YYFLAT=1"),
              HasSubstr("  Reduce derivation step -> [ IF step -> [ IF step . ] ELSE step ]\n"));
}

TEST(Counterexamples, ShowTwoExamplesWhereASecondTokenWouldDecide) {
  const std::string text = warnings("%%\ns: '(' name ':' 'x' | '(' 'a' ':' 'y';\nname: 'a';");
  EXPECT_THAT(text, HasSubstr("First example: '(' 'a' . ':' 'y' $end\n"));
  EXPECT_THAT(text, HasSubstr("Second example: '(' 'a' . ':' 'x' $end\n"));
  EXPECT_THAT(text, Not(HasSubstr("ielr")));
}

TEST(Counterexamples, FindAmbiguityOutsideTheShortestContext) {
  EXPECT_THAT(warnings("%%\ns: p | '<' p '>' | '<' p '!' '>';\np: 'a' 'b' | q 'b' '!';\nq: 'a';"),
              HasSubstr("  Example: '<' 'a' . 'b' '!' '>'\n"));
}

TEST(Counterexamples, SayWhenIelrWouldRemoveTheConflict) {
  const std::string grammar = "%%\ns: '(' x ')' | '(' y ']' | '[' x ']' | '[' y ')';\nx: 'a';\ny: 'a';";
  EXPECT_THAT(warnings(grammar), HasSubstr("'%define lr.type ielr' removes it"));
  EXPECT_EQ(warnings("%define lr.type ielr\n" + grammar), "");
}

TEST(Counterexamples, ReportOneCauseOnce) {
  const std::string operators = warnings("%%\ne: 'n' | '-' e | e '!' | e '[' e ']';");
  EXPECT_THAT(operators, ::testing::StartsWith("g.y: warning: shift/reduce conflict on tokens '!', '[' "));
  EXPECT_EQ(operators.find("warning"), operators.rfind("warning"));

  const Sandbox sandbox;
  sandbox.write("g.y", "%%\ns: '(' tail | '[' tail;\ntail: maybe 'x';\nmaybe: %empty | 'x';");
  const std::string report = sandbox.output_of("takin-yacc --report=cex g.y && cat g.output");
  EXPECT_EQ(report.find("Shift derivation"), report.rfind("Shift derivation"));
  EXPECT_THAT(report, HasSubstr("      Same cause as in state 1.\n"));
}

TEST(Counterexamples, LeaveOutADerivationOfExponentialSize) {
  std::string grammar = "%%\ns: e0 'x' 'y' | 'x';\n";
  for (int level = 0; level < 60; ++level) grammar += fmt::format("e{0}: e{1} e{1};\n", level, level + 1);
  EXPECT_THAT(warnings(grammar + "e60: %empty;"), HasSubstr("more than 1000 steps"));
}

}  // namespace
}  // namespace takin::testing
