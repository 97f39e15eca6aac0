// takin-lex from end to end.
#pragma once

#include <optional>
#include <vector>

#include "base/output_files.hpp"
#include "base/source.hpp"
#include "lex/options.hpp"

namespace takin::lex {

// The files that a spec leads to, or nothing if it has errors. Warnings and reports go to `diagnostics`.
std::optional<std::vector<OutputFile>> generate(SourceFile& source, const Options& options,
                                                Diagnostics& diagnostics);

// Returns the exit status.
int run(int argument_count, char** arguments);

}  // namespace takin::lex
