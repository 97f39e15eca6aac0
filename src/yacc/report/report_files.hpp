// The reports that a run was asked for, under their names.
#pragma once

#include <vector>

#include "base/output_files.hpp"
#include "yacc/file_names.hpp"
#include "yacc/lr/analysis.hpp"

namespace takin::yacc {

std::vector<OutputFile> report_files(const Analysis& analysis, const CommandLine& command_line,
                                     const Directives& directives, const FileNames& names);

}  // namespace takin::yacc
