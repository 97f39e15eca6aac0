#include "emit/c_scanning.hpp"

#include <optional>
#include <string>

namespace takin {
namespace {

char byte_at(std::string_view text, std::size_t offset) { return offset < text.size() ? text[offset] : '\0'; }

// Compilers allow blanks between the backslash and the newline.
std::size_t skip_line_splices(std::string_view text, std::size_t offset) {
  while (byte_at(text, offset) == '\\') {
    const std::size_t end = text.find_first_not_of(" \t\f\v", offset + 1);
    if (byte_at(text, end) != '\n') break;
    offset = end + 1;
  }
  return offset;
}

CPiece scan_block_comment(std::string_view text, std::size_t body) {
  for (std::size_t star = text.find('*', body); star != std::string_view::npos;
       star = text.find('*', star + 1)) {
    const std::size_t next = skip_line_splices(text, star + 1);
    if (byte_at(text, next) == '/') return {CPieceKind::comment, next + 1};
  }
  return {CPieceKind::comment, text.size(), false};
}

CPiece scan_line_comment(std::string_view text, std::size_t end) {
  while ((end = skip_line_splices(text, end)) < text.size() && text[end] != '\n') ++end;
  return {CPieceKind::comment, end};
}

CPiece scan_quoted(std::string_view text, std::size_t offset) {
  const char quote = text[offset];
  const CPieceKind kind = quote == '"' ? CPieceKind::string : CPieceKind::character;
  bool escaped = false;
  for (++offset; (offset = skip_line_splices(text, offset)) < text.size() && text[offset] != '\n'; ++offset) {
    if (text[offset] == quote && !escaped) return {kind, offset + 1};
    escaped = text[offset] == '\\' && !escaped;
  }
  return {kind, offset, false};
}

// In C, `R"(` may be a macro followed by a plain string, so only a complete raw string counts.
std::optional<CPiece> scan_raw_string(std::string_view text, std::size_t quote) {
  constexpr std::size_t delimiter_limit = 16;
  const std::string_view head = text.substr(quote + 1, delimiter_limit + 1);
  const std::size_t length = head.find_first_of("() \t\n\\\"");
  if (byte_at(head, length) != '(') return std::nullopt;

  const std::string closer = ")" + std::string(head.substr(0, length)) + '"';
  const std::size_t end = text.find(closer, quote + length + 2);
  if (end == std::string_view::npos) return std::nullopt;
  return CPiece{CPieceKind::string, end + closer.size()};
}

CPiece scan_word(std::string_view text, std::size_t offset) {
  std::size_t end = offset;
  while (is_word_part(byte_at(text, end))) ++end;
  if (byte_at(text, end) == '"') {
    const std::string_view word = text.substr(offset, end - offset);
    if (word == "R" || word == "LR" || word == "uR" || word == "UR" || word == "u8R") {
      if (const std::optional<CPiece> raw = scan_raw_string(text, end)) return *raw;
    }
  }
  return {CPieceKind::word, end};
}

CPiece scan_number(std::string_view text, std::size_t end) {
  while (is_word_part(byte_at(text, end)) || byte_at(text, end) == '.' ||
         (byte_at(text, end) == '\'' && is_word_part(byte_at(text, end + 1)))) {
    ++end;
  }
  return {CPieceKind::number, end};
}

}  // namespace

CPiece scan_c_piece(std::string_view text, std::size_t offset) {
  const char first = text[offset];
  if (is_word_start(first)) return scan_word(text, offset);
  if (is_digit(first)) return scan_number(text, offset);
  if (first == '"' || first == '\'') return scan_quoted(text, offset);
  if (first == '/') {
    const std::size_t second = skip_line_splices(text, offset + 1);
    if (byte_at(text, second) == '*') return scan_block_comment(text, second + 1);
    if (byte_at(text, second) == '/') return scan_line_comment(text, second + 1);
  }
  return {CPieceKind::other, offset + 1};
}

}  // namespace takin
