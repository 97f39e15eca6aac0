// The `--xml` report. Tools parse it, so it has bison's elements and layout.
#pragma once

#include <string>
#include <string_view>

#include "yacc/report/description.hpp"

namespace takin::yacc {

std::string xml_report(const Description& description, std::string_view grammar_path);

}  // namespace takin::yacc
