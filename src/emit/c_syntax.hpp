// Values spelt as C: strings, comments and tables.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "emit/code_writer.hpp"

namespace takin {

// `text` in double quotes, with nothing in it that could end the literal or form a trigraph.
std::string c_string_literal(std::string_view text);

// `text` made safe to stand inside a one-line `/* */` comment.
std::string c_comment_text(std::string_view text);

// The narrowest built-in type that holds every value from `minimum` to `maximum`.
std::string_view c_integer_type(std::int64_t minimum, std::int64_t maximum);

// `static const TYPE name[] = {...};`, of the narrowest type unless one is given. An empty table gets one
// zero, since C has no empty arrays.
void write_table(CodeWriter& out, std::string_view name, std::span<const std::int64_t> values,
                 std::string_view type = {});

}  // namespace takin
