/* Each of these overflows one of flex's buffers. */
%option noyywrap
%%
x+        { if (yyleng > 99998) REJECT; printf("%d ", yyleng); }
y+/y*z+   printf("%d ", yyleng);
"$"       for (int count = 0; count < 50000; ++count) unput('u');
u+        printf("%d ", yyleng);
.|\n      ;
%%
#define REPORT
#include "common.h"
