#include "lex/spec/class_reader.hpp"

#include <fmt/core.h>

#include <charconv>

namespace takin::lex {
namespace {

struct NamedClass {
  std::string_view name;
  std::string_view range_ends;
};

// The classes of the C locale, so that a scanner does not depend on where it was generated.
constexpr NamedClass named_classes[] = {
    {"alnum", "09AZaz"},   {"alpha", "AZaz"},   {"blank", "\t\t  "}, {"cntrl", {"\0\x1F\x7F\x7F", 4}},
    {"digit", "09"},       {"graph", "!~"},     {"lower", "az"},     {"print", " ~"},
    {"punct", "!/:@[`{~"}, {"space", "\t\r  "}, {"upper", "AZ"},     {"xdigit", "09AFaf"},
};

std::optional<ByteSet> find_named_class(std::string_view name) {
  for (const auto& [known_name, ends] : named_classes) {
    if (known_name != name) continue;
    ByteSet bytes;
    for (std::size_t index = 0; index < ends.size(); index += 2) {
      bytes |= bytes_between(static_cast<unsigned>(ends[index]), static_cast<unsigned>(ends[index + 1]));
    }
    return bytes;
  }
  return std::nullopt;
}

// Takes up to `max_digits` digits that follow `lead` other bytes, if there is at least one.
std::optional<unsigned> take_number(Cursor& cursor, std::size_t lead, std::size_t max_digits, int base) {
  const std::string_view digits = cursor.rest().substr(lead, max_digits);
  unsigned value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
  if (error != std::errc()) return std::nullopt;
  cursor.advance(lead + static_cast<std::size_t>(end - digits.data()));
  return value % byte_count;
}

}  // namespace

ByteSet ClassReader::read_literal() { return fold(ByteSet().set(read_byte())); }

ByteSet ClassReader::read_class() {
  const Span bracket = cursor_.next_bytes();
  cursor_.advance();
  const bool negated = cursor_.take("^");
  ByteSet bytes;
  // A `]` that comes first is a member.
  do {
    if (cursor_.at_line_end()) throw PatternError{bracket, "bad character class: missing ]"};
    const std::optional<ByteSet> named = read_named_class();
    bytes |= named ? *named : read_range();
  } while (!cursor_.take("]"));
  return negated ? ~bytes : bytes;
}

unsigned ClassReader::read_byte() {
  const std::size_t begin = cursor_.offset();
  unsigned byte = static_cast<unsigned char>(cursor_.peek());
  cursor_.advance();
  if (byte == '\\') {
    if (cursor_.at_line_end())
      throw PatternError{cursor_.since(begin), "a pattern cannot end in a backslash"};
    byte = read_escape();
  }
  if (byte > 0x7F && !options_.is_eight_bit()) {
    throw PatternError{cursor_.since(begin),
                       fmt::format("scanner requires -8 flag to use the character \\{:o}", byte)};
  }
  return byte;
}

unsigned ClassReader::read_escape() {
  if (const std::optional<unsigned> octal = take_number(cursor_, 0, 3, 8)) return *octal;
  const char letter = cursor_.peek();
  if (letter == 'x') {
    if (const std::optional<unsigned> hexadecimal = take_number(cursor_, 1, 2, 16)) return *hexadecimal;
  }
  cursor_.advance();
  const std::size_t index = std::string_view("abfnrtv").find(letter);
  return static_cast<unsigned char>(index == std::string_view::npos ? letter : "\a\b\f\n\r\t\v"[index]);
}

ByteSet ClassReader::read_range() {
  const std::size_t begin = cursor_.offset();
  const unsigned first = read_byte();
  if (cursor_.peek() != '-' || cursor_.peek(1) == ']' || cursor_.peek(1) == '\n')
    return fold(ByteSet().set(first));
  cursor_.advance();
  const unsigned last = read_byte();
  const Span span = cursor_.since(begin);
  if (last < first) throw PatternError{span, "negative range in character class"};

  const ByteSet bytes = bytes_between(first, last);
  if ((is_lower(first) && is_lower(last)) || (is_upper(first) && is_upper(last))) return fold(bytes);
  if (caseless_ && (is_letter(first) || is_letter(last) || fold(bytes) != bytes)) {
    warn(span,
         fmt::format("the character range [{}] is ambiguous in a case-insensitive scanner", span.text()));
  }
  return bytes;
}

std::optional<ByteSet> ClassReader::read_named_class() {
  Cursor ahead = cursor_;
  if (!ahead.take("[:")) return std::nullopt;
  const bool negated = ahead.take("^");
  const std::string name =
      to_lower(ahead.take_while([](char byte) { return is_letter(static_cast<unsigned>(byte)); }).text());
  if (name.empty() || !ahead.take(":]")) return std::nullopt;
  const Span span = ahead.since(cursor_.offset());
  cursor_ = ahead;

  const std::optional<ByteSet> bytes = find_named_class(name);
  if (!bytes) throw PatternError{span, fmt::format("bad character class expression: {}", span.text())};
  if (!negated) return fold(*bytes);
  if (fold(*bytes) == *bytes) return ~*bytes;
  warn(span, fmt::format("{} ambiguous in case insensitive scanner", span.text()));
  return ByteSet();
}

void ClassReader::warn(const Span& span, std::string message) {
  if (options_.warnings) diagnostics_.warning(span, std::move(message));
}

}  // namespace takin::lex
