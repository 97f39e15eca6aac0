// The code for hot transitions, as blocks that jump to each other:
//
//   yyreduce_R    the action of rule R and its pop, with constant offsets; these stand among the other
//   actions yygoto_A      after a reduction to A, tries the likely nodes yyshift_N_K   shifts into node N,
//   passing over K reductions yynode_N      node N, entered by a goto; yyread_N and yydecide_N lie within it
//
// A transition that has no block goes back to the tables. Only blocks that some other jumps to are written.
#pragma once

#include <map>
#include <string>

#include "yacc/codegen/job.hpp"
#include "yacc/plan/plan.hpp"

namespace takin::yacc {

class HotBlocks {
 public:
  HotBlocks(const Job& job, const ParserPlan& plan);

  bool is_jumped_to(RuleId rule) const { return is_jumped_to_[rule]; }
  void write(CodeWriter& out) const;

 private:
  struct NodeBlock {
    std::vector<std::uint32_t> shift_skips;  // One entry point for each.
    bool is_entered_by_goto = false;
    std::string decision;
  };

  std::string goto_block(SymbolId nonterminal);
  std::string decision(NodeId id);
  std::string token_test(const Branch& branch) const;
  std::string take(Step step, StateId top, bool after_lookup);
  NodeBlock& block_for(NodeId node);
  void write_node(CodeWriter& out, NodeId id, const NodeBlock& block) const;

  const Job& job_;
  const ParserPlan& plan_;
  std::string goto_blocks_;
  std::map<NodeId, NodeBlock> node_blocks_;
  std::vector<NodeId> undecided_;
  IdVector<RuleId, bool> is_jumped_to_;
};

}  // namespace takin::yacc
