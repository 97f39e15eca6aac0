// Thompson's construction, for all the rules of a scanner at once.
#pragma once

#include <optional>
#include <vector>

#include "base/diagnostics.hpp"
#include "lex/spec/spec.hpp"

namespace takin::lex {

using NfaStateId = Id<struct NfaStateTag>;
using LabelId = Id<struct LabelTag>;

// With a label, the state reads one of its bytes and goes to `next`. Without one, it goes to both `next` and
// `other` for free. With no `next`, it accepts its rule.
struct NfaState {
  RuleId rule;
  LabelId label;
  NfaStateId next;
  NfaStateId other;

  bool accepts() const { return !next.valid(); }
  bool is_fork() const { return other.valid(); }
};

// The places where a scan can start. Condition c has entry 2c, and 2c + 1 for the start of a line. After
// those, each rule with variable trailing context has two: its head alone, and its context alone read
// backwards.
using EntryId = Id<struct EntryTag>;

inline EntryId entry_of(ConditionId condition, bool at_line_start) {
  return EntryId(2 * std::size_t{condition.index()} + (at_line_start ? 1 : 0));
}

inline IdRange<EntryId> token_entries(const Spec& spec) { return {0, 2 * spec.conditions.size()}; }

// Whether neither the head nor the trailing context has a fixed length.
bool has_variable_trailing_context(const Pattern& pattern);

struct Nfa {
  IdVector<NfaStateId, NfaState> states;
  IdVector<LabelId, ByteSet> labels;
  IdVector<EntryId, std::vector<NfaStateId>> entries;
};

std::optional<Nfa> build_nfa(const Spec& spec, Diagnostics& diagnostics);

}  // namespace takin::lex
