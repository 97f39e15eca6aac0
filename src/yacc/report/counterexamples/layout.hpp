// Counterexamples as text, in bison's layout.
#pragma once

#include <string>
#include <string_view>

#include "yacc/report/counterexamples/counterexamples.hpp"
#include "yacc/report/description.hpp"
#include "yacc/report/notation.hpp"

namespace takin::yacc {

inline constexpr std::string_view merging_advice =
    "this conflict comes only from the merging of LALR(1) states; '%define lr.type ielr' removes it";

// Such as "shift/reduce conflict on token ELSE".
std::string conflict_title(const Cause& cause, const BitSet& tokens, const Description& description);

// The example and both derivations, with `indent` spaces before each line.
std::string lay_out(const Counterexample& counterexample, std::size_t indent, const Description& description,
                    const Notation& notation);

}  // namespace takin::yacc
