// The `.output` file. Tools parse it, so it is bison's byte for byte.
#pragma once

#include <string>
#include <vector>

#include "yacc/report/counterexamples/counterexamples.hpp"
#include "yacc/report/description.hpp"
#include "yacc/report/notation.hpp"
#include "yacc/report/reports.hpp"

namespace takin::yacc {

std::string text_report(const Description& description, const std::vector<Counterexample>& counterexamples,
                        const ReportContents& contents, const Notation& notation);

}  // namespace takin::yacc
