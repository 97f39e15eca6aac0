#include "yacc/tangled_grammar.hpp"

#include <fmt/core.h>

#include <random>
#include <vector>

namespace takin::testing {
namespace {

class Tangler {
 public:
  explicit Tangler(int seed) : engine_(static_cast<unsigned>(seed)) {}

  std::string make() {
    std::string text = declarations() + "%%\n";
    for (std::size_t left = 0; left < nonterminal_count_; ++left) {
      // The first rule ends every derivation, and the second reaches the next nonterminal.
      text += fmt::format("n{}: {}", left, right_side(false));
      if (left + 1 < nonterminal_count_) {
        text += fmt::format(" |{} n{}", symbols(true), left + 1);
        text += symbols(true);
      }
      for (std::size_t extra = below(3); extra > 0; --extra) {
        text += " | " + right_side(true);
        if (below(5) == 0) text += " %prec " + token();
      }
      text += ";\n";
    }
    return text;
  }

 private:
  std::size_t below(std::size_t limit) { return engine_() % limit; }
  std::string pick(const std::vector<std::string>& choices) { return choices[below(choices.size())]; }
  std::string token() { return fmt::format("'{}'", static_cast<char>('a' + below(token_count_))); }

  std::string declarations() {
    std::string text;
    if (below(4) == 0) text += "%define lr.keep-unreachable-state\n";
    if (below(4) == 0)
      text += "%define lr.default-reduction " + pick({"most", "consistent", "accepting"}) + "\n";
    for (char letter = 'a'; letter < 'e'; ++letter) {
      text += fmt::format("{} '{}'\n",
                          pick({"%token", "%token", "%token", "%left", "%right", "%nonassoc", "%precedence"}),
                          letter);
    }
    return text;
  }

  std::string symbols(bool may_recurse) {
    std::string text;
    for (std::size_t count = below(3); count > 0; --count) {
      text += may_recurse && below(2) == 0 ? fmt::format(" n{}", below(nonterminal_count_))
              : below(30) == 0             ? " error"
                                           : " " + token();
    }
    return text;
  }

  std::string right_side(bool may_recurse) {
    const std::string start = below(2) == 0 ? token() : "";
    return start + symbols(may_recurse);
  }

  std::mt19937 engine_;
  std::size_t token_count_ = 2 + below(5);
  std::size_t nonterminal_count_ = 2 + below(5);
};

}  // namespace

std::string tangled_grammar(int seed) { return Tangler(seed).make(); }

}  // namespace takin::testing
