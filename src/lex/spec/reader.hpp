// Reads a `.l` file.
#pragma once

#include "base/diagnostics.hpp"
#include "lex/spec/cursor.hpp"
#include "lex/spec/pattern_reader.hpp"
#include "lex/spec/spec.hpp"

namespace takin::lex {

// Reports every error it can find; the result is of use only if there was none. `source` learns of the
// `#line` directives in it, and must outlive the result.
Spec read_spec(SourceFile& source, Options options, Diagnostics& diagnostics);

// The two halves of `read_spec`. Each stops after the `%%` line that ends its section.
Definitions read_definitions_section(Cursor& cursor, SourceFile& source, Spec& spec,
                                     Diagnostics& diagnostics);
void read_rules_section(Cursor& cursor, const Definitions& definitions, Spec& spec, Diagnostics& diagnostics);

// Adds `code` to `pieces`, as part of the last if the two touch, so that no #line comes inside a macro.
void append_code(std::vector<Span>& pieces, const Span& code);

}  // namespace takin::lex
