takin_test(lex_differential_test
  SOURCES differential_test.cpp random_pattern.cpp random_scanner.cpp
  USES takin_emit
  NEEDS takin-lex)
