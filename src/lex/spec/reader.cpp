#include "lex/spec/reader.hpp"

#include "lex/spec/user_code.hpp"

namespace takin::lex {
namespace {

// An action may reach the word through a macro from the definitions section.
bool actions_may_use(const Spec& spec, std::string_view word) {
  const auto uses_word = [&](const Span& code) { return mentions(code, word); };
  const auto any_uses_word = [&](const std::vector<Span>& pieces) {
    return std::any_of(pieces.begin(), pieces.end(), uses_word);
  };
  return any_uses_word(spec.definitions_code) || any_uses_word(spec.entry_code) ||
         std::any_of(spec.actions.begin(), spec.actions.end(), [&](const Action& action) {
           return uses_word(action.code) || any_uses_word(action.following_code);
         });
}

}  // namespace

Spec read_spec(SourceFile& source, Options options, Diagnostics& diagnostics) {
  Spec spec{.options = std::move(options)};
  spec.conditions.add({"INITIAL"});

  Cursor cursor({&source, 0, source.text().size()});
  const Definitions definitions = read_definitions_section(cursor, source, spec, diagnostics);
  settle_options(spec.options, diagnostics);
  read_rules_section(cursor, definitions, spec, diagnostics);
  spec.user_code = cursor.next_bytes(cursor.rest().size());

  spec.uses_reject = spec.options.uses_reject.value_or(actions_may_use(spec, "REJECT"));
  spec.uses_yymore = spec.options.uses_yymore.value_or(
      spec.options.lex_compatible || actions_may_use(spec, "yymore") || mentions(spec.user_code, "yymore"));
  return spec;
}

void append_code(std::vector<Span>& pieces, const Span& code) {
  if (!pieces.empty() && pieces.back().end == code.begin) {
    pieces.back().end = code.end;
  } else if (!std::all_of(code.text().begin(), code.text().end(), is_space)) {
    pieces.push_back(code);
  }
}

}  // namespace takin::lex
