// All that a back end writes a parser from.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/output_files.hpp"
#include "emit/splicer.hpp"
#include "yacc/file_names.hpp"
#include "yacc/lr/analysis.hpp"
#include "yacc/parser_options.hpp"

namespace takin::yacc {

struct Job {
  const Analysis& analysis;
  const Directives& directives;
  const ParserOptions& options;
  const FileNames& names;
  std::optional<std::size_t> code_budget;

  const Grammar& grammar() const { return analysis.grammar; }
};

// The parser, its header, and whatever other files belong to it.
std::vector<OutputFile> write_parser(const Job& job);

// The files of skeletons/, embedded by the build.
std::span<const Skeleton> skeletons();

}  // namespace takin::yacc
