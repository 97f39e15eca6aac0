#include "yacc/report/notation.hpp"

#include <langinfo.h>

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <cwchar>
#include <string>

#include "base/source.hpp"

namespace takin::yacc {
namespace {

// Null if the environment names a locale that is not installed. The rest of the program stays in "C".
locale_t user_locale() {
  static const locale_t locale = ::newlocale(LC_ALL_MASK, "", nullptr);
  return locale;
}

}  // namespace

std::size_t Notation::width(std::string_view text) const {
  const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
  if (!is_unicode || std::all_of(text.begin(), text.end(), is_ascii)) return text.size();

  std::wstring characters(text.size() + 1, L'\0');
  const locale_t previous = ::uselocale(user_locale());
  const bool is_valid = std::mbstowcs(characters.data(), std::string(text).c_str(), text.size()) != SIZE_MAX;
  const int columns = is_valid ? ::wcswidth(characters.c_str(), text.size()) : -1;
  ::uselocale(previous);
  return static_cast<std::size_t>(columns >= 0 ? columns : column_after(text) - 1);
}

Notation notation_of_environment() {
  const bool is_utf8 =
      user_locale() != nullptr && std::string_view(::nl_langinfo_l(CODESET, user_locale())) == "UTF-8";
  Notation notation = is_utf8 ? unicode_notation : ascii_notation;
  notation.has_flat_derivations = std::getenv("YYFLAT") != nullptr;
  return notation;
}

}  // namespace takin::yacc
