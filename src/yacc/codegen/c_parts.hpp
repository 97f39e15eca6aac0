// The conditions and holes of the C interface, for deterministic and GLR parsers alike.
#pragma once

#include "yacc/codegen/job.hpp"

namespace takin::yacc {

void set_c_parts(Splicer& splicer, const Job& job);

}  // namespace takin::yacc
