// takin-yacc, from its command line to its exit status.
#pragma once

#include <vector>

#include "base/output_files.hpp"
#include "yacc/command_line.hpp"

namespace takin::yacc {

// The files for a grammar. If the run fails there are at most the reports, which help to find out why.
std::vector<OutputFile> generate(SourceFile& source, const CommandLine& command_line, Directives& directives,
                                 Reporter& reporter);

int run(int argc, char** argv);

}  // namespace takin::yacc
