#include "lex/codegen/codegen.hpp"

#include <algorithm>

#include "lex/codegen/actions.hpp"

namespace takin::lex {
namespace {

void fill_user_code(Splicer& splicer, const Spec& spec) {
  const auto set_code = [&](const char* name, const std::vector<Span>& pieces) {
    splicer.set_block(name, [pieces](CodeWriter& out) { write_code(out, pieces); });
  };
  set_code("top_code", spec.top_code);
  set_code("definitions_code", spec.definitions_code);
  set_code("entry_code", spec.entry_code);
  set_code("user_code", {spec.user_code});
}

void fill_features(Splicer& splicer, const Spec& spec, const ScannerPlan& plan) {
  const bool has_variable_context =
      std::any_of(plan.rules.begin(), plan.rules.end(),
                  [](const RulePlan& rule) { return rule.cut.kind == Cut::Kind::by_automata; });
  splicer.set_condition("REJECT", spec.uses_reject);
  splicer.set_condition("YYMORE", spec.uses_yymore);
  splicer.set_condition("VARIABLE_CONTEXT", has_variable_context);
  splicer.set_condition("HISTORY", spec.uses_reject || has_variable_context);
  splicer.set_condition("FAILURES", plan.remembers_failures);
  splicer.set_condition("LINE_START", plan.tracks_line_start);
  splicer.set_expression("rule_count", std::to_string(spec.rules.size()));
  splicer.set_expression("version", TAKIN_VERSION);
}

std::string generate(std::string_view skeleton, std::string_view file_name, const Spec& spec,
                     const ScannerPlan& plan) {
  Splicer splicer(skeletons());
  fill_user_code(splicer, spec);
  fill_features(splicer, spec, plan);
  fill_interface(splicer, spec);
  fill_tables(splicer, spec, plan);
  fill_keywords(splicer, spec, plan.keywords);
  fill_matcher(splicer, spec, plan);

  CodeWriter out(file_name, spec.options.line_directives);
  splicer.splice(skeleton, out);
  return out.take_text();
}

}  // namespace

std::string generate_scanner(const Spec& spec, const ScannerPlan& plan) {
  const bool is_nameless = spec.options.to_standard_output && spec.options.output_file.empty();
  return generate("scanner.c", is_nameless ? "<stdout>" : spec.options.scanner_path(), spec, plan);
}

std::string generate_header(const Spec& spec, const ScannerPlan& plan) {
  return generate("header.h", spec.options.header_path(), spec, plan);
}

}  // namespace takin::lex
