// Reads the parts of a pattern that stand for one byte: literals, escapes and character classes.
#pragma once

#include <string>

#include "base/diagnostics.hpp"
#include "lex/options.hpp"
#include "lex/spec/byte_set.hpp"
#include "lex/spec/cursor.hpp"

namespace takin::lex {

// Thrown to give up on one pattern; the reader reports it and goes on with the next rule.
struct PatternError {
  Span span;
  std::string message;
};

class ClassReader {
 public:
  ClassReader(Cursor& cursor, bool caseless, const Options& options, Diagnostics& diagnostics)
      : cursor_(cursor), caseless_(caseless), options_(options), diagnostics_(diagnostics) {}

  // A byte or an escape.
  ByteSet read_literal();
  // From `[` through `]`.
  ByteSet read_class();

 private:
  unsigned read_byte();
  unsigned read_escape();
  ByteSet read_range();
  std::optional<ByteSet> read_named_class();
  ByteSet fold(const ByteSet& bytes) const { return caseless_ ? with_both_cases(bytes) : bytes; }
  void warn(const Span& span, std::string message);

  Cursor& cursor_;
  bool caseless_;
  const Options& options_;
  Diagnostics& diagnostics_;
};

}  // namespace takin::lex
