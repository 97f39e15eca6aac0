// What a run says about the grammar, beyond its plain warnings.
#pragma once

#include <vector>

#include "base/output_files.hpp"
#include "yacc/file_names.hpp"
#include "yacc/report/counterexamples/counterexamples.hpp"

namespace takin::yacc {

// Finds counterexamples if a warning or a report needs them, and gives the warnings.
std::vector<Counterexample> explain_conflicts(const Analysis& analysis, const CommandLine& command_line,
                                              Reporter& reporter);

// The reports that were asked for, under their names.
std::vector<OutputFile> report_files(const Analysis& analysis,
                                     const std::vector<Counterexample>& counterexamples,
                                     const CommandLine& command_line, const Directives& directives,
                                     const FileNames& names);

}  // namespace takin::yacc
