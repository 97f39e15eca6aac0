// C that tests bytes: the conditions of branches, and the functions that pass over runs.
#pragma once

#include <string>

#include "emit/code_writer.hpp"
#include "lex/plan/direct_code.hpp"

namespace takin::lex {

// Whether `yy_c` takes the branch.
std::string condition_for(const Branch& branch);
void write_case_labels(CodeWriter& out, const ByteSet& bytes);

// The table behind YY_IN_SET, and a function yy_skip_N for each loop.
void write_sets_and_loops(CodeWriter& out, const DirectCode& code);

}  // namespace takin::lex
