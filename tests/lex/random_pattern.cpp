#include "lex/random_pattern.hpp"

#include <fmt/core.h>

#include <string_view>

namespace takin::lex::testing {
namespace {

using namespace std::string_view_literals;

struct Class {
  std::string_view text;
  std::string_view members;
};

constexpr Class classes[] = {
    {"a", "a"},
    {"b", "b"},
    {"c", "c"},
    {"B", "B"},
    {"0", "0"},
    {"\\n", "\n"},
    {"\" \"", " "},
    {"\\0", "\0"sv},
    {"\\xe9", "\xe9"},
    {"\\+", "+"},
    {".", "ab0 +\xff\0"sv},
    {"[ab]", "ab"},
    {"[a-z]", "abcz"},
    {"[0-9]", "019"},
    {"[^a]", "bc0\n \0"sv},
    {"[^b\\n]", "ac0 \x80"},
    {"[ \\t\\n]", " \t\n"},
    {"[[:alpha:]_]", "abB_Z"},
    {"[[:punct:]]", "+\"_"},
    {"[\\x80-\\xff]", "\x80\xe9\xff"},
    {"[a-z]{-}[b-y]", "az"},
    {"(?i:b)", "bB"},
};

RandomPattern one_of(const Class& choice) {
  return {std::string(choice.text),
          [choice](Random& random) { return std::string(1, random.among(choice.members)); }};
}

RandomPattern either(const RandomPattern& first, const RandomPattern& second) {
  return {fmt::format("({}|{})", first.text, second.text),
          [=](Random& random) { return (random.one_in(2) ? first : second).sample(random); }};
}

// Now and then a sample is long enough to fill vectors and to back up far.
RandomPattern repeated(const RandomPattern& body, std::string_view suffix, int minimum, int maximum) {
  return {fmt::format("({}){}", body.text, suffix), [=](Random& random) {
            std::string text;
            const int most = random.one_in(4) ? maximum : std::min(maximum, minimum + 3);
            for (int count = random.between(minimum, most); count > 0 && text.size() < 100; --count)
              text += body.sample(random);
            return text;
          }};
}

RandomPattern star(const RandomPattern& body) { return repeated(body, "*", 0, 70); }
RandomPattern plus(const RandomPattern& body) { return repeated(body, "+", 1, 70); }

RandomPattern fixed_length_pattern(Random& random) {
  const RandomPattern first = one_of(random.among(classes));
  return random.one_in(2) ? first : sequence(first, one_of(random.among(classes)));
}

RandomPattern followed_by(const RandomPattern& head, const RandomPattern& context) {
  return {head.text + "/" + context.text, sequence(head, context).sample};
}

}  // namespace

RandomPattern literal(const std::string& text) {
  return {fmt::format("\"{}\"", text), [text](Random&) { return text; }};
}

RandomPattern sequence(const RandomPattern& first, const RandomPattern& second) {
  return {first.text + second.text, [=](Random& random) {
            const std::string start = first.sample(random);
            return start + second.sample(random);
          }};
}

RandomPattern random_pattern(Random& random, int depth) {
  if (depth == 0) return one_of(random.among(classes));
  const RandomPattern first = random_pattern(random, random.between(0, depth - 1));
  const RandomPattern second = random_pattern(random, random.between(0, depth - 1));
  switch (random.between(0, 8)) {
    case 0: return either(first, second);
    case 1: return plus(first);
    case 2: return sequence(first, star(second));
    case 3: return sequence(star(first), second);
    case 4: return sequence(first, repeated(second, "?", 0, 1));
    case 5: return repeated(first, "{2,3}", 2, 3);
    case 6: return repeated(first, "{2,}", 2, 20);
    default: return sequence(first, second);
  }
}

RandomPattern random_keyword(Random& random) {
  std::string text(1, random.among("abcB"sv));
  for (int length = random.between(1, random.one_in(5) ? 34 : 4); length > 0; --length)
    text += random.among("abcB_0"sv);
  RandomPattern keyword = literal(text);
  if (random.one_in(6)) keyword.text = fmt::format("(?i:{})", keyword.text);
  return random.one_in(8) ? either(keyword, random_keyword(random)) : keyword;
}

RandomPattern identifier_pattern(Random& random) {
  if (random.one_in(3)) return plus(one_of({"[a-z_0-9]", "abc_0"}));
  return sequence(one_of({"[A-Za-z_]", "abB_"}), star(one_of({"[A-Za-z_0-9]", "abcB_0"})));
}

RandomPattern everyday_pattern(Random& random) {
  const RandomPattern quote = one_of({"\\\"", "\""});
  switch (random.between(0, 6)) {
    case 0: return plus(one_of({"[ \\t]", "   \t"}));
    case 1: return plus(one_of({"[ \\t\\n]", "  \n"}));
    case 2: return one_of({"[ \\t\\n]", " \t\n"});
    case 3: return sequence(sequence(quote, star(one_of({"[^\"]", "ab \n\0"sv}))), quote);
    case 4: return sequence(literal("#"), star(one_of({".", "ab #"})));
    case 5: return plus(one_of({"[0-9]", "019"}));
    default: return literal(random.among({"+", "(", ")", ";", ",", "++"}));
  }
}

RandomPattern pattern_with_context(Random& random, bool may_vary) {
  const RandomPattern free = random_pattern(random, 2);
  const RandomPattern fixed = fixed_length_pattern(random);
  switch (random.between(0, may_vary ? 3 : 2)) {
    case 0: return {free.text + "$", sequence(free, one_of({"", "\n"})).sample};
    // flex takes even a group of one fixed length for variable, so the fixed side has none.
    case 1: return followed_by(free, literal(random.among({"a", "b0", " "})));
    case 2: return followed_by(literal(random.among({"a", "ab", "0"})), sequence(fixed, free));
    default:
      return followed_by(plus(one_of({"[a-c]", "abc"})), sequence(plus(one_of({"[0-9]", "01"})), fixed));
  }
}

}  // namespace takin::lex::testing
