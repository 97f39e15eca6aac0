// Which rules do nothing that a user could notice.
#pragma once

#include "yacc/grammar/grammar.hpp"
#include "yacc/parser_options.hpp"

namespace takin::yacc {

// No action, `{ $$ = $1; }` between equal types, or `{}` where that keeps the default too.
bool has_default_action(const Rule& rule, const Grammar& grammar, const ParserOptions& options);

// Whether `name` stands in an action, or in code before the actions that could define a macro for them.
bool code_mentions(std::string_view name, const Grammar& grammar, const Directives& directives);

// The unit rules that a parser may pass over.
IdVector<RuleId, bool> find_skippable_rules(const Grammar& grammar, const Directives& directives,
                                            const ParserOptions& options);

}  // namespace takin::yacc
