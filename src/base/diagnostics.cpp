#include "base/diagnostics.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace takin {
namespace {

std::string_view name_of(Severity severity) {
  return severity == Severity::error ? "error" : severity == Severity::warning ? "warning" : "note";
}

std::string paint(std::string_view text, Severity severity, const DiagnosticStyle& style) {
  if (!style.color) return std::string(text);
  const int color = severity == Severity::error ? 31 : severity == Severity::warning ? 35 : 36;
  return fmt::format("\033[1;{}m{}\033[m", color, text);
}

std::string describe_range(const Span& span) {
  const Position first = span.position();
  const Position after = span.file->position(span.end);
  const std::string start = fmt::format("{}:{}.{}", first.file, first.line, first.column);
  if (after.file != first.file)
    return fmt::format("{}-{}:{}.{}", start, after.file, after.line, after.column - 1);
  if (after.line > first.line) return fmt::format("{}-{}.{}", start, after.line, after.column - 1);
  return after.column - 1 > first.column ? fmt::format("{}-{}", start, after.column - 1) : start;
}

// Tabs become spaces so that the caret lines up, and no control character reaches the terminal.
std::string printable(std::string_view line) {
  std::string shown;
  int column = 1;
  for (const char& byte : line) {
    const int next = column_after({&byte, 1}, column);
    if (byte == '\t') {
      shown.append(static_cast<std::size_t>(next - column), ' ');
    } else if (!is_control(byte)) {
      shown += byte;
    }
    column = next;
  }
  return shown;
}

std::string quote_source(const Diagnostic& diagnostic, const DiagnosticStyle& style) {
  constexpr std::size_t context = 200;  // Bytes kept on each side of the caret in a very long line.
  const Span& span = diagnostic.span;
  std::string_view line = span.file->line_around(span.begin);
  if (line.empty()) return "";

  auto caret = static_cast<std::size_t>(span.text().data() - line.data());
  const std::size_t cut = caret > context ? caret - context : 0;
  line = line.substr(cut, 2 * context);
  caret -= cut;

  const int first = column_after(line.substr(0, caret));
  const int after = column_after(line.substr(caret, span.end - span.begin), first);
  const std::string indent(static_cast<std::size_t>(first - 1), ' ');
  const std::string underline =
      "^" + std::string(static_cast<std::size_t>(std::max(after - first - 1, 0)), '~');
  std::string quote = fmt::format("{:5} | {}\n      | {}{}\n", span.position().line, printable(line), indent,
                                  paint(underline, diagnostic.severity, style));
  if (!diagnostic.suggestion.empty()) quote += fmt::format("      | {}{}\n", indent, diagnostic.suggestion);
  return quote;
}

}  // namespace

std::string Diagnostics::origin_of(const Diagnostic& diagnostic) const {
  if (!diagnostic.origin.empty()) return diagnostic.origin;
  if (diagnostic.span.file == nullptr) return program_;
  if (style.column_ranges) return describe_range(diagnostic.span);
  const Position position = diagnostic.span.position();
  return fmt::format("{}:{}:{}", position.file, position.line, position.column);
}

void Diagnostics::report(const Diagnostic& diagnostic) {
  if (diagnostic.severity == Severity::error && ++error_count_ == error_limit + 1) {
    write(fmt::format("{}: too many errors; the rest are not shown\n", program_));
  }
  if (error_count_ > error_limit) return;

  const std::string label =
      paint(fmt::format("{}:", name_of(diagnostic.severity)), diagnostic.severity, style);
  std::string text = fmt::format("{}: {} {}\n", origin_of(diagnostic), label, diagnostic.message);
  if (style.source_lines && diagnostic.quotes_source && diagnostic.span.file != nullptr) {
    text += quote_source(diagnostic, style);
  }
  write(text);
}

void Diagnostics::write(std::string_view text) {
  if (stream_ == nullptr) {
    captured_ += text;
  } else {
    std::fwrite(text.data(), 1, text.size(), stream_);
  }
}

}  // namespace takin
