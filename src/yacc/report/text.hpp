// A string that a report is printed into.
#pragma once

#include <fmt/core.h>

#include <string>
#include <utility>

namespace takin::yacc {

class Text : public std::string {
 public:
  template <typename... Arguments>
  void print(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    append(fmt::format(format, std::forward<Arguments>(arguments)...));
  }
};

}  // namespace takin::yacc
