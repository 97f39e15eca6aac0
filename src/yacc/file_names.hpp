// What the output files are called.
#pragma once

#include <string>

#include "yacc/command_line.hpp"

namespace takin::yacc {

struct FileNames {
  std::string parser;
  std::string header;
  std::string folder;  // Of the parser, with its slash.
  std::string stem;    // To which a report adds its extension.
  PrefixMap prefix_map;

  // How `path` is spelt inside generated files.
  std::string shown(const std::string& path) const;
};

FileNames choose_file_names(const CommandLine& command_line, const Directives& directives);

}  // namespace takin::yacc
