// The conditions and holes that the skeletons of every kind of parser share.
#pragma once

#include <string>
#include <vector>

#include "yacc/codegen/job.hpp"

namespace takin::yacc {

// The splicer keeps a reference to `job`.
void set_common_parts(Splicer& splicer, const Job& job);

OutputFile splice_file(const Splicer& splicer, const Job& job, std::string_view skeleton,
                       const std::string& path);

// The include guard for a file that generated code knows as `shown_path`.
std::string guard_for(const Job& job, const std::string& shown_path);

// Each of these with a comma before it, to follow other parameters or arguments.
std::string more_parameters(const std::vector<Parameter>& parameters);
std::string more_arguments(const std::vector<Parameter>& parameters);
// Such a list on its own.
std::string without_first_comma(const std::string& list, std::string_view if_empty = "");

// The members of a written or generated union.
void write_union_members(CodeWriter& out, const Job& job);

}  // namespace takin::yacc
