takin_test(yacc_reports_test
  SOURCES counterexamples_test.cpp lr_test.cpp reports_test.cpp tangled_grammar.cpp
  USES takin_yacc
  NEEDS takin-yacc)
