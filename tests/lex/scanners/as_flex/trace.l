/* input: abc  ab?\n */
%option main debug
%%
abc     ;
[ ]+    ;
a       |
\n      ;
