// Finds the symbol that `$name` or `$[name]` means.
#pragma once

#include <optional>
#include <string_view>

#include "yacc/grammar/grammar.hpp"

namespace takin::yacc {

struct NamedReference {
  Span span;
  // Without brackets, the name may run on into C: in `$left.field` only `left` is a name.
  std::string_view name;
  bool is_bracketed = false;
  // Where in the rule the action stands, from 1, if it is a mid-rule action; else 0.
  std::size_t midrule_position = 0;
};

struct NameMatch {
  std::size_t position;  // From 1; 0 for the left side.
  std::size_t name_length;
};

std::optional<NameMatch> match_name(const NamedReference& reference, const Rule& rule, const Grammar& grammar,
                                    Reporter& reporter);

}  // namespace takin::yacc
