// The text of --help and --version.
#pragma once

#include <string>

namespace takin::yacc {

std::string help_text(const std::string& program);
std::string version_text(const std::string& program);

}  // namespace takin::yacc
