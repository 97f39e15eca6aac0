#include "lex/automata/nfa.hpp"

#include <unordered_map>

namespace takin::lex {
namespace {

// Builds each piece knowing the state that follows it, so nothing needs patching but loops.
class NfaBuilder {
 public:
  struct TooLarge {
    RuleId rule;
  };

  explicit NfaBuilder(const Spec& spec) : spec_(spec), steps_left_(2 * spec.options.max_pattern_size()) {}

  Nfa build() {
    nfa_.entries.resize(2 * spec_.conditions.size());
    for (const RuleId rule : spec_.rules.ids()) add_rule(rule);
    return std::move(nfa_);
  }

 private:
  enum class Direction { forward, backward };

  void add_rule(RuleId id) {
    rule_ = id;
    const Rule& rule = spec_.rules[id];
    const Pattern& pattern = rule.pattern;
    const NfaStateId accept = nfa_.states.add({id});
    const NfaStateId after_head =
        pattern.trailing_context ? add(*pattern.trailing_context, accept, Direction::forward) : accept;
    const NfaStateId start = add(pattern.head, after_head, Direction::forward);

    for (const ConditionId condition : rule.conditions) {
      nfa_.entries[entry_of(condition, true)].push_back(start);
      if (!pattern.at_line_start) nfa_.entries[entry_of(condition, false)].push_back(start);
    }
    if (has_variable_trailing_context(pattern)) {
      nfa_.entries.add({add(pattern.head, accept, Direction::forward)});
      nfa_.entries.add({add(*pattern.trailing_context, accept, Direction::backward)});
    }
  }

  NfaStateId add(const Regex& regex, NfaStateId next, Direction direction) {
    if (steps_left_-- == 0) throw TooLarge{rule_};
    const std::size_t count = regex.parts.size();
    switch (regex.kind) {
      case Regex::Kind::bytes: return nfa_.states.add({rule_, label_of(regex.bytes), next});
      case Regex::Kind::sequence:
        for (std::size_t index = 0; index < count; ++index) {
          next =
              add(regex.parts[direction == Direction::forward ? count - 1 - index : index], next, direction);
        }
        return next;
      case Regex::Kind::choice: {
        NfaStateId start = add(regex.parts.front(), next, direction);
        for (std::size_t index = 1; index < count; ++index)
          start = fork(add(regex.parts[index], next, direction), start);
        return start;
      }
      case Regex::Kind::repeat: return add_repeat(regex, next, direction);
    }
    return next;
  }

  NfaStateId add_repeat(const Regex& regex, NfaStateId next, Direction direction) {
    const Regex& body = regex.parts.front();
    std::uint32_t required = regex.minimum;
    NfaStateId start = next;
    if (regex.maximum == Regex::unbounded) {
      const NfaStateId loop = fork(next, next);
      const NfaStateId body_start = add(body, loop, direction);
      nfa_.states[loop].other = body_start;
      start = required > 0 ? body_start : loop;
      if (required > 0) --required;
    } else {
      // Nested, as (x(x(x)?)?)?, which keeps the sets of the subset construction small.
      for (std::uint32_t copy = required; copy < regex.maximum; ++copy)
        start = fork(next, add(body, start, direction));
    }
    for (; required > 0; --required) start = add(body, start, direction);
    return start;
  }

  NfaStateId fork(NfaStateId next, NfaStateId other) { return nfa_.states.add({rule_, {}, next, other}); }

  LabelId label_of(const ByteSet& bytes) {
    const auto [entry, is_new] = labels_.try_emplace(bytes, nfa_.labels.size());
    if (is_new) nfa_.labels.add(bytes);
    return entry->second;
  }

  const Spec& spec_;
  std::size_t steps_left_;
  Nfa nfa_;
  std::unordered_map<ByteSet, LabelId> labels_;
  RuleId rule_;
};

}  // namespace

bool has_variable_trailing_context(const Pattern& pattern) {
  return pattern.trailing_context && !match_length(pattern.head).exact() &&
         !match_length(*pattern.trailing_context).exact();
}

std::optional<Nfa> build_nfa(const Spec& spec, Diagnostics& diagnostics) {
  try {
    return NfaBuilder(spec).build();
  } catch (const NfaBuilder::TooLarge& overflow) {
    diagnostics.error(
        spec.rules[overflow.rule].pattern.span,
        "this pattern is too large once its repeats are written out; --max-states raises the limit");
    return std::nullopt;
  }
}

}  // namespace takin::lex
