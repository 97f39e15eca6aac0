#include "emit/c_syntax.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace takin {

std::string c_string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    if (byte == '"' || byte == '\\' || (byte == '?' && literal.back() == '?')) {
      literal += {'\\', byte};
    } else if (code < ' ' || code >= 0x7F) {
      literal += fmt::format("\\{:03o}", code);
    } else {
      literal += byte;
    }
  }
  return literal + '"';
}

std::string c_comment_text(std::string_view text) {
  std::string safe;
  for (const char byte : text) {
    const char last = safe.empty() ? ' ' : safe.back();
    if ((last == '*' && byte == '/') || (last == '/' && byte == '*') || (last == '?' && byte == '?'))
      safe += ' ';
    safe += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
  }
  return safe;
}

std::string_view c_integer_type(std::int64_t minimum, std::int64_t maximum) {
  if (minimum >= 0) {
    if (maximum <= UINT8_MAX) return "unsigned char";
    if (maximum <= UINT16_MAX) return "unsigned short";
    if (maximum > INT32_MAX && maximum <= UINT32_MAX) return "unsigned int";
  }
  if (minimum >= INT8_MIN && maximum <= INT8_MAX) return "signed char";
  if (minimum >= INT16_MIN && maximum <= INT16_MAX) return "short";
  return minimum >= INT32_MIN && maximum <= INT32_MAX ? "int" : "long long";
}

void write_table(CodeWriter& out, std::string_view name, std::span<const std::int64_t> values,
                 std::string_view type) {
  static constexpr std::array<std::int64_t, 1> zero = {0};
  if (values.empty()) values = zero;
  if (type.empty()) {
    const auto [minimum, maximum] = std::minmax_element(values.begin(), values.end());
    type = c_integer_type(*minimum, *maximum);
  }

  out.print("static const {} {}[] = {{\n", type, name);
  constexpr std::ptrdiff_t line_width = 100;
  std::array<char, line_width + 32> line;
  for (auto next = values.begin(); next != values.end();) {
    char* end = std::fill_n(line.data(), 2, ' ');
    for (; next != values.end() && end - line.data() < line_width; ++next) {
      end = std::to_chars(end, line.data() + line.size(), *next).ptr;
      *end++ = ',';
    }
    *end++ = '\n';
    out.write({line.data(), end});
  }
  out.write("};\n");
}

}  // namespace takin
