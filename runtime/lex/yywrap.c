/* libfl's yywrap: there is no further input. */
int yywrap(void) { return 1; }
