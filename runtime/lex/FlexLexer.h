// The classes of C++ scanners. Names and layout are those of flex 2.6.4, so code built against either header
// works with scanners from either generator.
//
// To declare several scanner classes, include this once for each, with yyFlexLexer defined as its name.

#ifndef __FLEX_LEXER_H
#define __FLEX_LEXER_H

#include <iostream>

extern "C++" {

struct yy_buffer_state;
typedef int yy_state_type;

// What all scanners have in common.
class FlexLexer {
 public:
  virtual ~FlexLexer() {}

  const char* YYText() const { return yytext; }
  int YYLeng() const { return yyleng; }
  // Stays 1 without %option yylineno.
  int lineno() const { return yylineno; }
  // Has an effect only with %option debug.
  int debug() const { return yy_flex_debug; }
  void set_debug(int is_on) { yy_flex_debug = is_on; }

  virtual void yy_switch_to_buffer(yy_buffer_state* buffer) = 0;
  virtual yy_buffer_state* yy_create_buffer(std::istream* input, int size) = 0;
  virtual yy_buffer_state* yy_create_buffer(std::istream& input, int size) = 0;
  virtual void yy_delete_buffer(yy_buffer_state* buffer) = 0;
  virtual void yyrestart(std::istream* input) = 0;
  virtual void yyrestart(std::istream& input) = 0;
  virtual int yylex() = 0;
  // A null stream leaves the present one in place.
  virtual void switch_streams(std::istream* input, std::ostream* output) = 0;
  virtual void switch_streams(std::istream& input, std::ostream& output) = 0;

  int yylex(std::istream* input, std::ostream* output = 0) {
    switch_streams(input, output);
    return yylex();
  }

  int yylex(std::istream& input, std::ostream& output) {
    switch_streams(input, output);
    return yylex();
  }

 protected:
  char* yytext;
  int yyleng;
  int yylineno;
  int yy_flex_debug;
};
}

#endif

#if defined(yyFlexLexer) || !defined(yyFlexLexerOnce)
#define yyFlexLexerOnce

extern "C++" {

// One scanner. The generated file defines its members.
class yyFlexLexer : public FlexLexer {
 public:
  // Null streams stand for std::cin and std::cout. The streams must outlive the scanner.
  yyFlexLexer(std::istream* input = 0, std::ostream* output = 0);
  yyFlexLexer(std::istream& input, std::ostream& output);
  virtual ~yyFlexLexer();

  void yy_switch_to_buffer(yy_buffer_state* buffer);
  yy_buffer_state* yy_create_buffer(std::istream* input, int size);
  yy_buffer_state* yy_create_buffer(std::istream& input, int size);
  void yy_delete_buffer(yy_buffer_state* buffer);
  void yyrestart(std::istream* input);
  void yyrestart(std::istream& input);
  void yypush_buffer_state(yy_buffer_state* buffer);
  void yypop_buffer_state();

  virtual int yylex();
  virtual void switch_streams(std::istream* input = 0, std::ostream* output = 0);
  virtual void switch_streams(std::istream& input, std::ostream& output);
  virtual int yywrap();

 protected:
  // Returns the number of bytes read: 0 at the end of the input, and less after an error.
  virtual int LexerInput(char* into, int max_size);
  virtual void LexerOutput(const char* text, int length);
  // Must not return. The default prints the message and exits.
  virtual void LexerError(const char* message);

  // For actions.
  int yyinput();
  void yyunput(int byte, char* token);
  void yy_flush_buffer(yy_buffer_state* buffer);
  void yy_push_state(int condition);
  void yy_pop_state();
  int yy_top_state();

  // For the generated code, which gives some of these other names and uses.
  void yy_load_buffer_state();
  void yy_init_buffer(yy_buffer_state* buffer, std::istream& input);
  void yyensure_buffer_stack();
  int yy_get_next_buffer();
  yy_state_type yy_get_previous_state();
  yy_state_type yy_try_NUL_trans(yy_state_type state);

  // The order of the data is part of the interface.
  int yy_start_stack_ptr, yy_start_stack_depth;
  int* yy_start_stack;
  std::istream yyin;
  std::ostream yyout;
  char yy_hold_char;
  int yy_n_chars;
  char* yy_c_buf_p;
  int yy_init, yy_start, yy_did_buffer_switch_on_eof;
  size_t yy_buffer_stack_top, yy_buffer_stack_max;
  yy_buffer_state** yy_buffer_stack;
  yy_state_type yy_last_accepting_state;
  char* yy_last_accepting_cpos;
  yy_state_type *yy_state_buf, *yy_state_ptr;
  char* yy_full_match;
  int* yy_full_state;
  int yy_full_lp, yy_lp, yy_looking_for_trail_begin;
  int yy_more_flag, yy_more_len, yy_more_offset, yy_prev_more_offset;

 private:
  void ctor_common();
};
}

#endif
