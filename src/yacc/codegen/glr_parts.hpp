// The conditions and holes of the GLR engine, and the code of semantic predicates.
#pragma once

#include "yacc/codegen/job.hpp"
#include "yacc/codegen/user_code.hpp"
#include "yacc/plan/glr_forks.hpp"

namespace takin::yacc {

// The splicer keeps references to `job` and `forks`.
void set_glr_parts(Splicer& splicer, const Job& job, const ForkTable& forks);

// The action of a rule that ends in `%?{...}`, for any kind of parser.
void write_predicate(CodeWriter& out, const Job& job, RuleId rule, ReferenceSpelling spelling);

}  // namespace takin::yacc
