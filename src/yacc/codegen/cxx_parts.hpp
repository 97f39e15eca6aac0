// The conditions and holes of the C++ interface, for deterministic and GLR parsers alike.
#pragma once

#include <vector>

#include "yacc/codegen/job.hpp"

namespace takin::yacc {

void set_cxx_parts(Splicer& splicer, const Job& job);

// location.hh, and the two headers that bison before 3.2 wrote and old build files still name.
std::vector<OutputFile> write_cxx_companions(const Splicer& splicer, const Job& job);

}  // namespace takin::yacc
