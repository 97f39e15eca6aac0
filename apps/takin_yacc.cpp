#include "yacc/driver.hpp"

int main(int argc, char** argv) { return takin::yacc::run(argc, argv); }
