takin_library(takin_yacc
  SOURCES
    command_line.cpp driver.cpp file_names.cpp parser_options.cpp reporter.cpp usage.cpp
    spec/defines.cpp spec/read_declarations.cpp spec/read_options.cpp spec/read_rules.cpp spec/reader.cpp
    spec/symbol_table.cpp spec/token_stream.cpp spec/tokenizer.cpp
    grammar/check_rules.cpp grammar/check_symbols.cpp grammar/grammar.cpp grammar/named_reference.cpp
    grammar/numbering.cpp grammar/references.cpp grammar/useless.cpp
    lr/action_table.cpp lr/analysis.cpp lr/automaton.cpp lr/conflicts.cpp lr/digraph.cpp lr/lalr.cpp lr/lr0.cpp
    report/description.cpp report/escape.cpp report/graph_report.cpp report/notation.cpp
    report/report_files.cpp report/text_report.cpp report/xml_report.cpp
  USES takin_emit)
