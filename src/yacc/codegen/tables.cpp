#include "yacc/codegen/tables.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <array>

#include "emit/c_syntax.hpp"

namespace takin::yacc {
namespace {

template <typename Range, typename Value>
void write_column(CodeWriter& out, std::string_view name, const Range& range, Value value_of) {
  std::vector<std::int64_t> values;
  std::transform(range.begin(), range.end(), std::back_inserter(values),
                 [&](const auto& element) { return static_cast<std::int64_t>(value_of(element)); });
  out.write("YY_ATTRIBUTE_UNUSED ");
  write_table(out, name, values);
}

template <typename Range, typename NodeOf>
void write_nodes(CodeWriter& out, std::string_view name, const ParserPlan& plan, const Range& range,
                 NodeOf node_of) {
  constexpr std::size_t per_line = 8;
  out.print("static const struct yynode_t {}[] = {{", name);
  std::size_t count = 0;
  std::array<char, 64> text;
  for (const auto& element : range) {
    if (count++ % per_line == 0) out.write("\n  ");
    const NodeId id = node_of(element);
    const Node node = id.valid() ? plan.graph.nodes[id] : Node{StateId(0)};
    out.write({text.data(), fmt::format_to(text.data(), FMT_COMPILE("{{{},{},{}}},"), node.state.index(),
                                           node.fallback.code(), row_offset(plan, node))});
  }
  out.write("\n};\n");
}

// Any token may be looked up in any row, so the table runs on past the last row. A hole holds no token's
// number.
void write_actions(CodeWriter& out, const Grammar& grammar, const ParserPlan& plan) {
  const std::vector<std::uint32_t>& offsets = plan.rows.offsets;
  const std::size_t size =
      grammar.token_count + (offsets.empty() ? 0 : *std::max_element(offsets.begin(), offsets.end()));
  std::vector<std::int64_t> pairs(2 * size);
  for (std::size_t place = 0; place < size; ++place) pairs[2 * place] = -1;
  for (const RowId row : plan.graph.rows.ids()) {
    for (const auto& [token, step] : plan.graph.rows[row]) {
      const std::size_t place = offsets[row.index()] + token.index();
      pairs[2 * place] = token.index();
      pairs[2 * place + 1] = step.code();
    }
  }
  write_table(out, "yyactions", pairs, "yyentry_t");
}

void write_tables(CodeWriter& out, const Job& job, const ParserPlan& plan) {
  const Grammar& grammar = job.grammar();
  const auto column_of = [&](RuleId rule) { return plan.goto_columns[grammar.rules[rule].left.symbol]; };
  write_nodes(out, "yynodes", plan, plan.graph.nodes.ids(), [](NodeId node) { return node; });
  write_actions(out, grammar, plan);

  out.write(
      "\n/* After a reduction the next node is yygotos[yyrule_goto[rule] + (state & "
      "yyrule_goto_mask[rule])]. */\n");
  write_nodes(out, "yygotos", plan, plan.gotos, [](const GotoEntry& entry) { return entry.landing.node; });
  write_column(out, "yygoto_nodes", plan.gotos, [](const GotoEntry& entry) {
    return entry.landing.node.valid() ? entry.landing.node.index() : 0;
  });
  write_column(out, "yyrule_goto", grammar.useful_rules(), [&](RuleId rule) { return column_of(rule).base; });
  write_column(out, "yyrule_goto_mask", grammar.useful_rules(),
               [&](RuleId rule) { return column_of(rule).depends_on_source ? -1 : 0; });
  write_column(out, "yyrule_length", grammar.useful_rules(),
               [&](RuleId rule) { return grammar.rules[rule].right.size(); });
  write_column(out, "yyrule_symbol", grammar.useful_rules(),
               [&](RuleId rule) { return grammar.rules[rule].left.symbol.index(); });
  write_column(out, "yystate_symbol", job.analysis.automaton,
               [](const State& state) { return state.symbol.index(); });
}

void write_skip_tables(CodeWriter& out, const Job& job, const ParserPlan& plan) {
  write_column(out, "yygoto_skips", plan.gotos, [](const GotoEntry& entry) { return entry.landing.skipped; });
  write_column(out, "yyshortcut_skips",
               IdRange<NodeId>(job.analysis.automaton.size(), plan.graph.nodes.size()),
               [&](NodeId node) { return plan.graph.nodes[node].skipped; });
}

void write_goto_states(CodeWriter& out, const ParserPlan& plan) {
  std::vector<std::int64_t> states;
  for (const GotoEntry& entry : plan.gotos) states.push_back(entry.target.valid() ? entry.target.index() : 0);
  write_table(out, "yygoto_states", states, "yy_state_t");
}

void write_trace_tables(CodeWriter& out, const Grammar& grammar) {
  write_column(out, "yyrule_line", grammar.useful_rules(),
               [&](RuleId rule) { return grammar.rules[rule].span.position().line; });
}

// Users of yyoverflow spell these out, so the choice is bison's.
std::string_view state_type(std::size_t state_count, bool has_typedefs) {
  if (state_count <= 1U << 7) return has_typedefs ? "yytype_int8" : "signed char";
  if (state_count <= 1U << 8) return has_typedefs ? "yytype_uint8" : "unsigned char";
  if (state_count <= 1U << 15) return has_typedefs ? "yytype_int16" : "short";
  if (state_count <= 1U << 16) return has_typedefs ? "yytype_uint16" : "unsigned short";
  return "int";
}

}  // namespace

std::uint32_t row_offset(const ParserPlan& plan, const Node& node) {
  return node.row.valid() ? plan.rows.offsets[node.row.index()] : 0;
}

void set_table_parts(Splicer& splicer, const Job& job, const ParserPlan& plan) {
  const Grammar& grammar = job.grammar();
  const Automaton& automaton = job.analysis.automaton;
  std::string final_state = "-1";
  std::string final_test;
  for (const StateId state : automaton.ids()) {
    if (!is_final(automaton[state], grammar)) continue;
    final_state = std::to_string(state.index());
    final_test += fmt::format("{}(State) == {}", final_test.empty() ? "" : " || ", final_state);
  }
  splicer.set_expression("final_state", final_state);
  splicer.set_expression("is_final", final_test.empty() ? "0" : final_test);
  splicer.set_expression("state_count", std::to_string(automaton.size()));
  splicer.set_expression("rule_count", std::to_string(grammar.useful_rule_count));
  splicer.set_expression("nonterminal_count",
                         std::to_string(grammar.useful_symbol_count - grammar.token_count));

  // At least a short, which makes a node 8 bytes in all but huge parsers.
  const auto highest_entry = std::max<std::int64_t>(
      {INT16_MAX, std::ssize(plan.graph.nodes), static_cast<std::int64_t>(grammar.token_count)});
  const std::string entry_type(
      c_integer_type(-static_cast<std::int64_t>(grammar.useful_rule_count), highest_entry));
  splicer.set_expression("state_type", std::string(state_type(automaton.size(), !is_cxx(job.options.kind))));
  splicer.set_expression("entry_type", entry_type);

  splicer.set_block("tables", [&](CodeWriter& out) { write_tables(out, job, plan); });
  splicer.set_block("skip_tables", [&](CodeWriter& out) { write_skip_tables(out, job, plan); });
  splicer.set_block("goto_states", [&](CodeWriter& out) { write_goto_states(out, plan); });
  splicer.set_block("trace_tables", [&](CodeWriter& out) { write_trace_tables(out, grammar); });
}

}  // namespace takin::yacc
