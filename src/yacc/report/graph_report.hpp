// The `--graph` report: the automaton in Graphviz's DOT language, drawn as bison draws it.
#pragma once

#include <string>
#include <string_view>

#include "yacc/report/description.hpp"
#include "yacc/report/reports.hpp"

namespace takin::yacc {

std::string graph_report(const Description& description, const ReportContents& contents,
                         std::string_view grammar_path);

}  // namespace takin::yacc
