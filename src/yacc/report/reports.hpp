// Descriptions of the grammar and its automaton, for people and for tools.
#pragma once

namespace takin::yacc {

// What --report asks for.
struct ReportContents {
  bool states = false;
  bool item_sets = false;
  bool lookaheads = false;
  bool solved = false;
  bool counterexamples = false;
};

}  // namespace takin::yacc
