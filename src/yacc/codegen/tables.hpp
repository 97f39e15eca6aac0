// Prints the tables of a plan.
#pragma once

#include "yacc/codegen/job.hpp"
#include "yacc/plan/plan.hpp"

namespace takin::yacc {

// The splicer keeps references to `job` and `plan`.
void set_table_parts(Splicer& splicer, const Job& job, const ParserPlan& plan);

// Where the node's entries start in `yyactions`, counted in entries; 0 if it has no row.
std::uint32_t row_offset(const ParserPlan& plan, const Node& node);

}  // namespace takin::yacc
