// Any bytes as a grammar must give files or messages: no crash, no leak and no hang.
#include <cstddef>
#include <cstdint>

#include "yacc/driver.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace takin;
  SourceFile source("fuzz.y", std::string(reinterpret_cast<const char*>(data), size));
  Diagnostics diagnostics("takin-yacc", nullptr);
  diagnostics.style.column_ranges = true;

  yacc::CommandLine command_line = {.grammar_path = source.name()};
  for (yacc::WarningSettings::Category& category : command_line.warnings.categories) category.enabled = true;
  command_line.warnings[yacc::Warning::counterexamples].enabled = false;
  command_line.warnings.print_fixes = true;

  yacc::Reporter reporter(diagnostics, source.name(), command_line.warnings);
  yacc::Directives directives;
  yacc::generate(source, command_line, directives, reporter);
  yacc::apply_fixes(source, reporter.fixes());
  return 0;
}
