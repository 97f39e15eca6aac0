// The tables, as C arrays or as a file that the scanner loads.
#include <algorithm>

#include "emit/c_syntax.hpp"
#include "lex/codegen/codegen.hpp"

namespace takin::lex {
namespace {

bool loads_tables(const Options& options) { return options.tables_file && !options.verifies_tables; }

std::string table_set_name(const Options& options) { return options.prefix + "tables"; }

// A table that yy_act can index.
template <typename Property>
void write_rule_table(CodeWriter& out, std::string_view name, const Spec& spec, Property value_of,
                      std::string_view type = {}) {
  std::vector<std::int64_t> values = {0};
  for (const RuleId rule : spec.rules.ids()) values.push_back(value_of(rule));
  write_table(out, name, values, type);
}

void write_tables(CodeWriter& out, const Spec& spec, const ScannerPlan& plan) {
  for (const Table& table : plan.tables.arrays) {
    if (loads_tables(spec.options)) {
      out.print("static int *{};\n", table.name);
    } else {
      write_table(out, table.name, table.values);
    }
  }
  if (spec.options.counts_lines) {
    write_rule_table(out, "yy_rule_can_match_eol", spec,
                     [&](RuleId rule) { return plan.rules[rule].newlines.maximum > 0; });
  }
  if (spec.uses_reject) {
    write_rule_table(out, "yy_rule_rejects", spec, [&](RuleId rule) { return plan.rules[rule].rejects; });
  }
}

void write_rule_lines(CodeWriter& out, const Spec& spec) {
  const auto line_of = [&](RuleId rule) {
    return rule == spec.default_rule() ? 0 : spec.rules[rule].pattern.span.position().line;
  };
  write_rule_table(out, "yy_rule_linenum", spec, line_of, "int");
}

void write_table_list(CodeWriter& out, const Spec& spec, const Tables& tables) {
  for (const Table& table : tables.arrays) {
    std::uint32_t checksum = 0;
    for (const std::int64_t value : table.values)
      checksum = checksum * 16777619 + static_cast<std::uint32_t>(value);
    out.print("    {{{}, {}, {}u}},\n", loads_tables(spec.options) ? fmt::format("&{}", table.name) : "NULL",
              table.values.size(), checksum);
  }
}

template <typename Predicate>
std::string count_states(const Dfa& dfa, Predicate holds) {
  std::size_t count = 0;
  for (const StateId state : dfa.states()) count += holds(state) ? 1 : 0;
  return std::to_string(count);
}

std::string big_endian(std::size_t number, std::size_t width) {
  std::string bytes;
  while (width-- > 0) bytes += static_cast<char>(number >> 8 * width);
  return bytes;
}

std::size_t padded_size(std::size_t size) { return (size + 7) / 8 * 8; }

std::string serialize(const Table& table, std::size_t id) {
  const std::int64_t largest = *std::max_element(table.values.begin(), table.values.end());
  // The flags for 8, 16 and 32 bits equal the widths in bytes.
  const std::size_t width = largest <= INT8_MAX ? 1 : largest <= INT16_MAX ? 2 : 4;
  std::string bytes =
      big_endian(id, 2) + big_endian(width, 2) + big_endian(0, 4) + big_endian(table.values.size(), 4);
  for (const std::int64_t value : table.values) bytes += big_endian(static_cast<std::size_t>(value), width);
  bytes.resize(padded_size(bytes.size()));
  return bytes;
}

}  // namespace

void fill_tables(Splicer& splicer, const Spec& spec, const ScannerPlan& plan) {
  const Dfa& dfa = plan.dfa;
  splicer.set_condition("PACKED", plan.tables.packed);
  splicer.set_condition("TABLES_FILE", spec.options.tables_file.has_value());
  splicer.set_expression("tables_name", c_string_literal(table_set_name(spec.options)));
  splicer.set_expression("class_count", std::to_string(dfa.classes.count));
  splicer.set_expression("first_accepting_state",
                         count_states(dfa, [&](StateId state) { return !dfa.accepts(state); }));
  splicer.set_expression("first_final_state", count_states(dfa, [&](StateId state) {
                           return !dfa.accepts(state) || !dfa.is_final(state);
                         }));
  splicer.set_block("tables", [&](CodeWriter& out) { write_tables(out, spec, plan); });
  splicer.set_block("rule_lines", [&](CodeWriter& out) { write_rule_lines(out, spec); });
  splicer.set_block("table_list", [&](CodeWriter& out) { write_table_list(out, spec, plan.tables); });
}

std::string generate_tables_file(const Spec& spec, const ScannerPlan& plan) {
  constexpr std::size_t magic = 0xF13C57B1;
  constexpr std::size_t fixed_header_size = 14;
  std::string tables;
  std::size_t id = 0;
  for (const Table& table : plan.tables.arrays) tables += serialize(table, ++id);

  const std::string names =
      fmt::format("takin {}{}{}{}", TAKIN_VERSION, '\0', table_set_name(spec.options), '\0');
  const std::size_t header_size = padded_size(fixed_header_size + names.size());
  std::string header = big_endian(magic, 4) + big_endian(header_size, 4) +
                       big_endian(header_size + tables.size(), 4) + big_endian(0, 2) + names;
  header.resize(header_size);
  return header + tables;
}

}  // namespace takin::lex
