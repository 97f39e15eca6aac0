// The first section of a spec: code, definitions, start conditions and options.
#include <fmt/core.h>

#include <charconv>
#include <set>

#include "lex/spec/reader.hpp"

namespace takin::lex {
namespace {

class DefinitionsReader {
 public:
  DefinitionsReader(Cursor& cursor, SourceFile& source, Spec& spec, Diagnostics& diagnostics)
      : cursor_(cursor), source_(source), spec_(spec), diagnostics_(diagnostics) {}

  Definitions read() {
    while (!cursor_.at_end() && !cursor_.looking_at("%%")) read_item();
    if (cursor_.at_end() && !ran_off_the_end_) {
      diagnostics_.error(cursor_.next_bytes(), "premature EOF: a %% line must come before the rules");
    }
    cursor_.skip_line();
    return std::move(definitions_);
  }

 private:
  void read_item() {
    if (is_space(cursor_.peek()) || cursor_.looking_at("/*") || cursor_.looking_at("//")) {
      read_code_line();
    } else if (cursor_.looking_at("%{")) {
      read_code_block();
    } else if (cursor_.looking_at("%")) {
      read_directive();
    } else if (cursor_.looking_at("#")) {
      read_line_directive();
    } else if (is_word_start(cursor_.peek())) {
      read_definition();
    } else {
      reject_line(cursor_.next_bytes(), "bad character: expected a definition, a directive or indented code");
    }
  }

  // An indented line, or a comment. A comment may run on over unindented lines.
  void read_code_line() {
    const std::size_t begin = cursor_.offset();
    while (!cursor_.at_line_end()) {
      const Span opener = cursor_.next_bytes(2);
      if (!cursor_.take_c_piece().closed && opener.text() == "/*") report_unclosed(opener);
    }
    cursor_.advance();
    append_code(spec_.definitions_code, cursor_.since(begin));
  }

  void read_code_block() {
    const Span opener = cursor_.next_bytes(2);
    cursor_.skip_line();
    const std::size_t begin = cursor_.offset();
    while (!cursor_.at_end() && !cursor_.looking_at("%}")) cursor_.skip_line();
    if (cursor_.at_end()) report_unclosed(opener);
    append_code(spec_.definitions_code, cursor_.since(begin));
    cursor_.skip_line();
  }

  void read_top_block(const Span& directive) {
    cursor_.skip_blanks();
    if (!cursor_.take("{")) return reject_line(directive, "malformed '%top' directive: expected {");
    const std::size_t begin = cursor_.offset();
    for (int depth = 0; depth > 0 || cursor_.peek() != '}'; cursor_.take_c_piece()) {
      if (cursor_.at_end()) return report_unclosed(directive);
      if (cursor_.peek() == '{') ++depth;
      if (cursor_.peek() == '}') --depth;
    }
    spec_.top_code.push_back(cursor_.since(begin));
    cursor_.advance();
  }

  void read_directive() {
    const std::size_t begin = cursor_.offset();
    cursor_.advance();
    const std::string name = to_lower(cursor_.take_while(is_word_start).text());
    const Span directive = cursor_.since(begin);
    if (name == "top") {
      read_top_block(directive);
    } else if (name == "option" || name == "options") {
      read_options();
    } else if (name == "array" || name == "pointer") {
      set_switch(spec_.options, name);
      cursor_.skip_line();
    } else if (name.starts_with('s') || name.starts_with('x')) {
      read_conditions(name.starts_with('x'));
    } else if (name.size() == 1 && std::string_view("aceknopr").find(name) != std::string_view::npos) {
      cursor_.skip_line();  // The table sizes of AT&T lex.
    } else {
      reject_line(directive, "unrecognized '%' directive");
    }
  }

  void read_conditions(bool exclusive) {
    while (has_more_on_line()) {
      const Span name = cursor_.take_name();
      if (name.text().empty())
        return reject_line(cursor_.next_bytes(), "expected the name of a start condition");
      if (condition_names_.insert(name.text()).second) {
        spec_.conditions.add({std::string(name.text()), exclusive});
      } else if (spec_.options.warnings) {
        diagnostics_.warning(name, fmt::format("start condition {} declared twice", name.text()));
      }
    }
  }

  void read_options() {
    while (has_more_on_line()) {
      const Span name = cursor_.take_while([](char byte) { return is_name_part(byte) || byte == '+'; });
      if (name.text().empty()) return reject_line(cursor_.next_bytes(), "expected the name of an option");
      cursor_.skip_blanks();
      if (cursor_.take("=")) {
        read_option_value(name);
      } else if (!set_switch(spec_.options, to_lower(name.text()))) {
        diagnostics_.error(name, fmt::format("unrecognized %option: {}", name.text()));
      }
    }
  }

  void read_option_value(const Span& name) {
    cursor_.skip_blanks();
    const Span quote = cursor_.next_bytes();
    const bool quoted = cursor_.take("\"");
    const Span value =
        cursor_.take_while([&](char byte) { return quoted ? byte != '"' && byte != '\n' : !is_space(byte); });
    if (quoted && !cursor_.take("\"")) {
      diagnostics_.error(quote, "missing quote");
    } else if (auto problem = set_value(spec_.options, to_lower(name.text()), value.text())) {
      diagnostics_.error(cursor_.since(name.begin), std::move(*problem));
    }
  }

  // A comment ends a directive's line, and is then read as any other.
  bool has_more_on_line() {
    cursor_.skip_blanks();
    return !cursor_.at_line_end() && !cursor_.looking_at("/*") && !cursor_.looking_at("//");
  }

  void read_line_directive() {
    const Span hash = cursor_.next_bytes();
    cursor_.advance();
    cursor_.skip_blanks();
    cursor_.take("line");
    cursor_.skip_blanks();
    const std::string_view digits = cursor_.take_while(is_digit).text();
    int line = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), line).ec != std::errc()) {
      return reject_line(hash, "bad character: #; C code must be indented or stand between %{ and %}");
    }
    cursor_.skip_blanks();
    const std::string file(
        cursor_.take("\"") ? cursor_.take_while([](char byte) { return byte != '"' && byte != '\n'; }).text()
                           : hash.position().file);
    cursor_.skip_line();
    source_.add_line_directive(cursor_.offset(), line, file);
  }

  void read_definition() {
    const Span name = cursor_.take_name();
    cursor_.skip_blanks();
    Span text = cursor_.take_until("\n");
    while (!text.text().empty() && is_blank(text.text().back())) --text.end;
    if (text.text().empty()) {
      diagnostics_.error(name, "incomplete name definition");
    } else if (!definitions_.emplace(name.text(), text).second) {
      diagnostics_.error(name, fmt::format("name {} defined twice", name.text()));
    }
  }

  void reject_line(const Span& span, std::string message) {
    diagnostics_.error(span, std::move(message));
    cursor_.skip_line();
  }

  void report_unclosed(const Span& opener) {
    diagnostics_.error(opener, fmt::format("premature EOF: this {} is never closed", opener.text()));
    ran_off_the_end_ = true;
  }

  Cursor& cursor_;
  SourceFile& source_;
  Spec& spec_;
  Diagnostics& diagnostics_;
  Definitions definitions_;
  std::set<std::string_view> condition_names_ = {"INITIAL"};
  bool ran_off_the_end_ = false;
};

}  // namespace

Definitions read_definitions_section(Cursor& cursor, SourceFile& source, Spec& spec,
                                     Diagnostics& diagnostics) {
  return DefinitionsReader(cursor, source, spec, diagnostics).read();
}

}  // namespace takin::lex
