// The code of `%define api.value.type variant` that is written once for each type or token.
#pragma once

#include "yacc/codegen/job.hpp"

namespace takin::yacc {

void set_variant_parts(Splicer& splicer, const Job& job);

}  // namespace takin::yacc
