// The states that become code, where a state is a label and the branch that finds a token also finds its
// action.
//
// This code handles only the common case. When it meets a NUL, which may be the end of the buffer, or a state
// that the budget left out, it gives up, and the tables match the token again from its start.
#pragma once

#include <vector>

#include "lex/plan/rule_plan.hpp"
#include "lex/plan/vector_loop.hpp"

namespace takin::lex {

using SetId = Id<struct SetTag>;
using LoopId = Id<struct LoopTag>;

struct Jump {
  enum class Kind {
    // Read the byte and enter `state`.
    to_state,
    // The byte is a whole token whose action returns a name; a table says which.
    to_one_byte_token,
    // The token of `rule` ends before the byte.
    to_accept,
    // Return to the last mark.
    to_back_up,
    to_tables,
  };

  Kind kind = Kind::to_tables;
  StateId state;
  RuleId rule;

  bool operator==(const Jump&) const = default;
};

struct Branch {
  ByteSet bytes;
  Jump jump;
  // Given if a look-up is cheaper than compares.
  SetId set;
};

struct CodeBlock {
  StateId state;
  LoopId loop;
  // The rule to fall back on, if the scan goes on from here into states that accept nothing.
  RuleId marked_rule;
  // Whether it may go far that way, and so must leave text where a scan has already failed to the tables.
  bool may_stray = false;
  bool uses_switch = false;
  // The last branch takes all remaining bytes.
  std::vector<Branch> branches;
};

struct Loop {
  VectorLoop vector;
  SetId set;
};

struct DirectCode {
  std::vector<CodeBlock> starts;
  std::vector<CodeBlock> states;
  IdVector<LoopId, Loop> loops;
  IdVector<SetId, ByteSet> sets;
};

DirectCode plan_direct_code(const Spec& spec, const Dfa& dfa, const IdVector<RuleId, RulePlan>& rules,
                            const IdVector<StateId, bool>& strays);

}  // namespace takin::lex
