// Phase 2 of IELR(1) (Denny and Malloy, 2010): finds, for each LR(0) state, which lookaheads of which kernel
// items decide how some later conflict is resolved.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "yacc/lr/lookahead_flow.hpp"

namespace takin::yacc {

// When one of a conflict's reductions has its token as a lookahead.
struct Contribution {
  RuleId rule;
  bool is_certain = false;
  // If it is not certain, one of these kernel items must have the token. Sorted.
  std::vector<std::uint32_t> kernel_places;

  bool operator==(const Contribution&) const = default;
  bool operator<(const Contribution& other) const;
};

// A conflict of the LALR(1) automaton, before precedence, as seen from a state that leads to it.
struct Annotation {
  SymbolId token;
  bool has_shift = false;
  std::vector<Contribution> contributions;  // In the order of the rules.

  bool operator<(const Annotation& other) const;
};

// The paper's dominant contribution: what the parser will do about a conflict.
struct Verdict {
  // A tie between `%precedence` levels ends in a shift too, but bison keeps such states apart.
  enum class Kind { nothing, shift, tie, reduce, error };

  Kind kind = Kind::nothing;
  RuleId rule;

  bool operator==(const Verdict&) const = default;
};

// One set for each kernel item.
using KernelLookaheads = std::vector<BitSet>;

Verdict judge(const Annotation& annotation, const KernelLookaheads& lookaheads, const Grammar& grammar);

using Annotations = IdVector<StateId, std::set<Annotation>>;

// `lalr` has its lookaheads, and `follows` is what they were made from. Gives nothing past the limits.
std::optional<Annotations> annotate(const Automaton& lalr, const GotoSets& follows, const LookaheadFlow& flow,
                                    const Grammar& grammar);

}  // namespace takin::yacc
