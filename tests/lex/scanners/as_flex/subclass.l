/* input: one\ntwo; rest */
%option c++ noyywrap yylineno yyclass="Lexer" prefix="my"
%{
#include <sstream>
struct Lexer : myFlexLexer {
  int words = 0;
  int yylex() override;
  void LexerOutput(const char* text, int length) override { std::cout << '<' << std::string(text, length) << '>'; }
  void push(char byte) { unput(byte); }
};
%}
%%
[a-z]+  { std::cout << ++words << YYText() << lineno() << '\n'; }
";"     return 1;
\n      ;
%%
int main() {
  Lexer lexer;
  lexer.yylex();
  std::cout << "the stream is at '" << static_cast<char>(std::cin.get()) << "'\n";
  lexer.push('b');
  lexer.yylex();
  std::istringstream more("more ?");
  lexer.switch_streams(&more);
  return lexer.yylex();
}
