#include "lex/driver.hpp"

int main(int argument_count, char** arguments) { return takin::lex::run(argument_count, arguments); }
