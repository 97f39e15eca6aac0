// Turns skeletons, which are readable C or C++, into generated code.
//
//   #if SKEL_A && !(SKEL_B || SKEL_C)   resolved here, with its #elif, #else and #endif
//   SKEL_EXPR(name)                     replaced by a text, anywhere in a line
//   SKEL_BLOCK(name)                    alone on a line: replaced by what a function writes
//   SKEL_INCLUDE(file.c)                alone on a line: replaced by that skeleton, spliced in turn
//   // comment                          alone on a line: for the skeleton's reader, and dropped
//   ... // SKEL_FRAME                   dropped too: the function around a fragment, which lets it be
//   formatted
//
// All else, other preprocessor lines included, is copied. What fills a hole is never read again, so users'
// code stays untouched. A name that was not defined is a fault of the generator, and throws std::logic_error.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "emit/code_writer.hpp"

namespace takin {

struct Skeleton {
  std::string_view name;
  std::string_view text;
};

class Splicer {
 public:
  using BlockWriter = std::function<void(CodeWriter&)>;

  explicit Splicer(std::span<const Skeleton> skeletons) : skeletons_(skeletons) {}

  // `name` is given without its SKEL_ prefix.
  void set_condition(std::string name, bool value) { conditions_[std::move(name)] = value; }
  void set_expression(std::string name, std::string text) { expressions_[std::move(name)] = std::move(text); }
  void set_block(std::string name, BlockWriter writer) { blocks_[std::move(name)] = std::move(writer); }

  void splice(std::string_view skeleton_name, CodeWriter& out) const;

 private:
  void splice_line(std::string_view line, CodeWriter& out) const;

  std::span<const Skeleton> skeletons_;
  std::map<std::string, bool, std::less<>> conditions_;
  std::map<std::string, std::string, std::less<>> expressions_;
  std::map<std::string, BlockWriter, std::less<>> blocks_;
};

}  // namespace takin
