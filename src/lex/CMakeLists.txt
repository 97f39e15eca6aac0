takin_library(takin_lex
  SOURCES
    command_line.cpp driver.cpp options.cpp reports.cpp
    spec/byte_set.cpp spec/class_reader.cpp spec/definitions_reader.cpp spec/pattern_reader.cpp spec/reader.cpp
    spec/regex.cpp spec/rules_reader.cpp spec/user_code.cpp
    automata/determinize.cpp automata/dfa.cpp automata/minimize.cpp automata/nfa.cpp
    plan/direct_code.cpp plan/keyword_hash.cpp plan/keywords.cpp plan/plan.cpp plan/rule_plan.cpp plan/tables.cpp
    plan/vector_loop.cpp
    codegen/actions.cpp codegen/byte_tests.cpp codegen/codegen.cpp codegen/interface.cpp
    codegen/keywords_writer.cpp codegen/matcher_writer.cpp codegen/tables_writer.cpp
  USES takin_emit)

set(skeletons
  action_macros.h automaton.c buffers.c class.cc condition_stack.c defaults.h dialect.h failures.c header.h input.c
  interface.h internals.h keywords.c late_interface.h lifetime.c match.c scanner.c state_fields.h tables_file.c
  trace.c variables.h vectors.c yylex.c)
list(TRANSFORM skeletons PREPEND skeletons/)
takin_embed_skeletons(takin_lex takin::lex ${skeletons})
