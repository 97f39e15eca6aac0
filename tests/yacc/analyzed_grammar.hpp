// A grammar taken as far as its automaton, for tests that look inside.
#pragma once

#include <string>

#include "yacc/lr/analysis.hpp"

namespace takin::testing {

// Throws if the grammar has an error.
class AnalyzedGrammar {
 public:
  explicit AnalyzedGrammar(const std::string& text, yacc::AutomatonType type = yacc::AutomatonType::lalr)
      : source_("test.y", text) {
    Diagnostics diagnostics("test", nullptr);
    yacc::Reporter reporter(diagnostics, source_.name(), {});
    yacc::Directives directives;
    yacc::Grammar grammar =
        yacc::build_grammar(yacc::read_spec(source_, directives, reporter), directives, reporter).value();
    yacc::DefineReader defines(directives.defines, reporter);
    yacc::AutomatonOptions options = yacc::read_automaton_options(defines);
    options.type = type;
    analysis_ = yacc::analyze(std::move(grammar), options, directives.glr, reporter).value();
  }

  const yacc::Analysis& operator*() const { return analysis_; }
  const yacc::Analysis* operator->() const { return &analysis_; }

 private:
  SourceFile source_;
  yacc::Analysis analysis_;
};

}  // namespace takin::testing
