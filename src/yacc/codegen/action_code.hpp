// The cases of the switch on the rule to reduce by.
#pragma once

#include "yacc/codegen/job.hpp"
#include "yacc/plan/plan.hpp"

namespace takin::yacc {

class HotBlocks;

void write_actions(CodeWriter& out, const Job& job, const ParserPlan& plan, const HotBlocks& hot);

}  // namespace takin::yacc
