#include "emit/code_writer.hpp"

#include "emit/c_syntax.hpp"

namespace takin {

CodeWriter::CodeWriter(std::string_view file_name, bool line_directives)
    : quoted_name_(c_string_literal(file_name)), line_directives_(line_directives) {}

void CodeWriter::finish_line() {
  if (!text_.empty() && text_.back() != '\n') text_ += '\n';
}

void CodeWriter::write_user_code(std::string_view code, const Position& origin) {
  // Padding is dropped in a very long line, where it would make the output quadratic.
  constexpr int padding_limit = 256;
  finish_line();
  if (line_directives_) print("#line {} {}\n", origin.line, c_string_literal(origin.file));
  if (origin.column <= padding_limit && !code.starts_with('\n')) {
    text_.append(static_cast<std::size_t>(origin.column - 1), ' ');
  }
  write(code);
  finish_line();
  // A final backslash must not continue into the generated code.
  if (text_.ends_with("\\\n")) text_ += '\n';
  if (line_directives_) print("#line {} {}\n", current_line() + 1, quoted_name_);
}

std::size_t CodeWriter::current_line() {
  for (std::size_t end = text_.find('\n', counted_bytes_); end != std::string::npos;
       end = text_.find('\n', end + 1)) {
    ++counted_lines_;
  }
  counted_bytes_ = text_.size();
  return counted_lines_ + 1;
}

}  // namespace takin
