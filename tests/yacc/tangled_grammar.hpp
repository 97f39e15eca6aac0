// Small random grammars without actions, full of conflicts, empty rules and precedence.
#pragma once

#include <string>

namespace takin::testing {

// Every nonterminal is useful, since bison's IELR(1) and canonical LR(1) go wrong after a useless one.
std::string tangled_grammar(int seed);

}  // namespace takin::testing
