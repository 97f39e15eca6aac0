// All that a grammar file and the command line say about the parser, other than its symbols and rules.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "yacc/spec/defines.hpp"
#include "yacc/spec/syntax.hpp"

namespace takin::yacc {

inline constexpr int bison_version = 30802;

// A value that the command line or the grammar may give. As in bison the grammar wins, except for
// the language and the skeleton.
struct Setting {
  std::string value;
  Place place;
};

struct Parameter {
  std::string declaration;
  std::string name;
  std::size_t name_end = 0;  // In the declaration.
};

// `%code qualifier {...}`
struct CodeBlock {
  std::string qualifier;
  Span qualifier_span;
  Span text;
};

struct Directives {
  Defines defines;

  std::vector<Span> prologues_before_union;
  std::vector<Span> prologues_after_union;
  std::vector<Span> union_members;
  std::vector<CodeBlock> code_blocks;
  std::vector<Code> initial_actions;
  Span epilogue;

  std::vector<Parameter> lex_parameters;
  std::vector<Parameter> parse_parameters;

  std::optional<Setting> language;
  std::optional<Setting> skeleton;
  std::optional<Setting> name_prefix;
  std::optional<Setting> file_prefix;
  std::optional<Setting> output_name;
  std::optional<Setting> header_name;

  std::optional<int> expected_shift_reduce;
  std::optional<int> expected_reduce_reduce;
  int required_version = 0;  // As in `bison_version`.

  bool default_precedence = true;
  bool glr = false;
  bool has_type_tags = false;
  bool header = false;
  bool line_directives = true;
  bool locations = false;
  bool token_table = false;
  bool verbose = false;
  bool yacc = false;
};

}  // namespace takin::yacc
