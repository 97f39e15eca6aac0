/* input: ababab abbb foo foo1 \"a\\\"b\" @\n */
%option lex-compat main
NAME [0-9][0-9]*
%%
ab{3}       printf("<%s>", yytext);
foo{NAME}?  printf("[%s]", yytext);
\"[^"]*     { if (yytext[yyleng - 1] == '\\') yymore(); else printf("%s%c", yytext, input()); }
@           { unput('!'); printf("%s %d %d", yytext, (int)sizeof yytext, yylineno); }
