// A plan, read as data, must choose the rule that the plain automaton chooses.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "lex/plan/plan.hpp"
#include "lex/random_pattern.hpp"
#include "lex/spec/reader.hpp"

namespace takin::lex::testing {
namespace {

struct Planned {
  explicit Planned(const std::string& text)
      : source("s.l", text),
        spec(read_spec(source, {}, diagnostics)),
        plain(determinize(build_nfa(spec, diagnostics).value(), spec, diagnostics).value()),
        plan(plan_scanner(spec, plain)) {}

  std::uint32_t plain_rule(std::string_view text) const {
    StateId state = plain.entries.front();
    for (const char byte : text) state = plain.next(state, static_cast<unsigned char>(byte));
    return rule_number(plain.winner(state));
  }

  std::uint32_t planned_rule(std::string_view text) const {
    std::int64_t state = cell("yy_entry_state", 0);
    for (const char byte : text) state = step(state, cell("yy_byte_class", static_cast<unsigned char>(byte)));
    const auto rule = static_cast<std::uint32_t>(cell("yy_accept", state));
    for (const Keyword& keyword : plan.keywords.slots) {
      if (keyword.rule.valid() && rule_number(keyword.host) == rule && spells(keyword, text))
        return rule_number(keyword.rule);
    }
    return rule;
  }

  std::int64_t step(std::int64_t state, std::int64_t column) const {
    const auto width = static_cast<std::int64_t>(plan.dfa.classes.count);
    if (!plan.tables.packed) return cell("yy_rows", state * width + column);
    const std::int64_t own = cell("yy_base", state) + column;
    return cell("yy_check", own) == column ? cell("yy_next", own)
                                           : cell("yy_rows", cell("yy_model", state) * width + column);
  }

  std::int64_t cell(std::string_view name, std::int64_t index) const {
    const auto table = std::find_if(plan.tables.arrays.begin(), plan.tables.arrays.end(),
                                    [&](const Table& candidate) { return candidate.name == name; });
    return table->values.at(static_cast<std::size_t>(index));
  }

  static bool spells(const Keyword& keyword, std::string_view text) {
    if (text.size() != keyword.text.size()) return false;
    KeywordWords words{};
    for (std::size_t index = 0; index < text.size(); ++index) {
      words[index / 8] |= std::uint64_t{static_cast<unsigned char>(text[index])} << 8 * (index % 8);
    }
    for (std::size_t index = 0; index < words.size(); ++index)
      words[index] &= keyword.significant_bits[index];
    return words == keyword.words;
  }

  std::ptrdiff_t hashed_keywords() const {
    return std::count_if(plan.keywords.slots.begin(), plan.keywords.slots.end(),
                         [](const Keyword& keyword) { return keyword.rule.valid(); });
  }

  Diagnostics diagnostics{"takin-lex"};
  SourceFile source;
  Spec spec;
  Dfa plain;
  ScannerPlan plan;
};

TEST(Plan, AgreesWithThePlainAutomaton) {
  int packed_plans = 0;
  for (unsigned seed = 0; seed < 100; ++seed) {
    Random random(seed);
    std::vector<RandomPattern> patterns;
    for (int count = random.between(0, 60); count > 0; --count) patterns.push_back(random_keyword(random));
    for (int count = random.between(0, 5); count > 0; --count) patterns.push_back(random_pattern(random, 3));
    patterns.push_back(identifier_pattern(random));
    std::string text = random.one_in(2) ? "%option code-budget=0\n%%\n" : "%%\n";
    for (const RandomPattern& pattern : patterns) text += pattern.text + " ;\n";

    const Planned planned(text);
    packed_plans += planned.plan.tables.packed ? 1 : 0;
    for (int count = 0; count < 200; ++count) {
      std::string sample = random.among(patterns).sample(random);
      if (random.one_in(3)) sample.back() = static_cast<char>(sample.back() ^ 1 << random.between(0, 7));
      ASSERT_EQ(planned.planned_rule(sample), planned.plain_rule(sample))
          << "seed " << seed << ": " << sample;
    }
  }
  EXPECT_GT(packed_plans, 10);
}

TEST(Plan, HasAMinimalAutomaton) {
  // The dead state, the start, the default rule's state, and those of the rule.
  EXPECT_EQ(Planned("%%\n(a|b)+|(a+b*)+|b(a|b)* ;\n").plan.dfa.state_count(), 3 + 1);
  EXPECT_EQ(Planned("%%\nx(a|b)*a(a|b){3} ;\n").plan.dfa.state_count(), 3 + 1 + 16);
}

TEST(Plan, HashesEveryKeyword) {
  std::string text = "%%\n";
  for (int number = 0; number < 5000; ++number) text += fmt::format("keyword{} ;\n", number);
  const Planned planned(text + "[a-z0-9]+ ;\n");
  EXPECT_EQ(planned.hashed_keywords(), 5000);
  EXPECT_EQ(planned.plan.dfa.state_count(), 4);
}

TEST(Plan, KeepsToItsBudget) {
  EXPECT_TRUE(Planned("%option code-budget=0\n%%\nabc ;\n").plan.code.starts.empty());
  EXPECT_LT(Planned("%option code-budget=100\n%%\na{500} ;\n").plan.code.states.size(), 100);
}

TEST(Plan, RemembersFailuresOnlyIfItCanBackUpFar) {
  EXPECT_FALSE(Planned("%%\nabcdef ;\n[a-c]+ ;\n").plan.remembers_failures);
  EXPECT_TRUE(Planned("%%\n(ab)*c ;\n").plan.remembers_failures);
}

}  // namespace
}  // namespace takin::lex::testing
