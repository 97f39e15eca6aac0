// The special signs of a report, and how wide text is. As in bison, both follow the user's locale.
#pragma once

#include <cstddef>
#include <string_view>

namespace takin::yacc {

struct Notation {
  std::string_view dot;
  std::string_view empty;
  std::string_view arrow;
  std::string_view branch;  // Leads from a symbol down to its rule.
  bool is_unicode = false;
  bool has_flat_derivations = false;  // Each on one line, as the variable YYFLAT asks of bison.

  // In columns.
  std::size_t width(std::string_view text) const;
};

inline constexpr Notation ascii_notation = {".", "%empty", "->", "`->", false};
inline constexpr Notation unicode_notation = {"•", "ε", "→", "↳", true};

Notation notation_of_environment();

}  // namespace takin::yacc
