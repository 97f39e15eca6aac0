#include "lex/random_scanner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <regex>
#include <vector>

#include "emit/c_syntax.hpp"
#include "lex/random_pattern.hpp"

namespace takin::lex::testing {
namespace {

using namespace std::string_view_literals;

class ScannerMaker {
 public:
  explicit ScannerMaker(int seed) : seed_(seed), random_(static_cast<unsigned>(seed)) {}

  RandomScanner make() {
    std::string spec = definitions() + "%%\n";
    std::string text_table;
    // The set that has flex's own INITIAL comes last, since its <*> rules reach into the others.
    for (set_ = rule_sets_per_scanner - 1; set_ >= 0; --set_) {
      patterns_.clear();
      spec += with_own_conditions(rules());
      text_table += with_own_conditions(texts());
    }
    spec +=
        fmt::format("%%\nstatic const struct Text texts[] = {{\n{}}};\n#include \"driver.h\"\n", text_table);
    const std::string budget = random_.among({"", "", "0", "30", "100", "250", "500", "1000000", "1000000"});
    return {spec,
            full_tables_ ? random_.among({"-Cf -8", "-Cfe"})
                         : random_.among({"", "", "", carries_in_array_ ? "" : "-B"}),
            budget.empty() ? "" : "--code-budget=" + budget, is_class_};
  }

 private:
  std::string with_own_conditions(const std::string& text) const {
    if (set_ == 0) return text;
    return std::regex_replace(text, std::regex("INITIAL|SHARED|OWN"), fmt::format("$&_{}", set_));
  }

  std::string definitions() {
    std::string text = fmt::format("%option prefix=\"s{}_\"\n%s SHARED\n%x OWN\n", seed_);
    for (int set = 1; set < rule_sets_per_scanner; ++set)
      text += fmt::format("%x INITIAL_{0} SHARED_{0} OWN_{0}\n", set);
    for (const auto& [is_on, option] : {std::pair(is_class_, "c++"),
                                        {reentrant_, "reentrant"},
                                        {array_, "array"},
                                        {counts_lines_, "yylineno"},
                                        {random_.one_in(8), "caseless"},
                                        {true, "stack"}}) {
      if (is_on) text += fmt::format("%option {}\n", option);
    }
    // flex counts the newlines of a rejected match twice.
    text += fmt::format("%{{\n#define SCANNER {}\n#define LINE {}\n#include \"harness.h\"\n", seed_,
                        counts_lines_ && !rejects_ ? "yylineno" : "0");
    if (is_class_) text += "#define IS_CLASS\n";
    text += reentrant_
                ? "#define IS_REENTRANT\n#define AND_SCANNER , yyscanner\n#define THE_SCANNER yyscanner\n"
                : "#define AND_SCANNER\n#define THE_SCANNER\n";
    if (small_buffer_)
      text += fmt::format("#undef YY_BUF_SIZE\n#define YY_BUF_SIZE {}\n", random_.between(2, 40));
    if (random_.one_in(8)) text += "#define YY_USER_ACTION log_numbers(\"before\", yy_act, yyleng);\n";
    return text + "%}\n";
  }

  std::string rules() {
    std::string text;
    const std::string keyword_conditions = conditions();
    const bool keywords_return = random_.one_in(2);
    const int keyword_count = random_.one_in(2) ? random_.between(3, 12) : 0;
    for (int count = 0; count < keyword_count; ++count) {
      const RandomPattern keyword = random_keyword(random_);
      text += rule(random_.one_in(8) ? conditions() : keyword_conditions, keyword, keywords_return);
    }
    if (keyword_count > 0) text += rule(keyword_conditions, identifier_pattern(random_), random_.one_in(3));
    if (random_.one_in(3)) {
      for (const char* mark : {"(", ")", ";", ","}) text += rule("", literal(mark), true);
    }
    for (int count = random_.between(1, 8); count > 0; --count) text += free_rule();

    // flex does not count the newlines that its default rule takes.
    if (counts_lines_ || random_.one_in(2))
      text += fmt::format("{}.|\\n {}\n", everywhere(), random_.among({";", "LOG(0);", "return 1;"}));
    // flex cannot go on scanning after an end of file that came with yymore pending.
    if (random_.one_in(2) && !uses_yymore_)
      text += "<OWN><<EOF>> { log_numbers(\"end\", LINE, YY_START); BEGIN(INITIAL); }\n";
    if (set_ == 0 && random_.one_in(2))
      text += "<<EOF>> { log_numbers(\"end\", LINE, YY_START); yyterminate(); }\n";
    return text;
  }

  std::string free_rule() {
    const std::string prefix = conditions();
    if (random_.one_in(6) && !carries_in_array_) {
      return rule(prefix, pattern_with_context(random_, !full_tables_ && !small_buffer_), false);
    }
    const RandomPattern pattern = random_.one_in(2) ? everyday_pattern(random_) : random_pattern(random_, 3);
    if (!random_.one_in(8)) return rule(prefix, pattern, random_.one_in(5));
    const RandomPattern sharer = random_pattern(random_, 2);
    patterns_.push_back(sharer);
    return fmt::format("{}{} |\n{}", prefix, sharer.text, rule(prefix, pattern, false));
  }

  std::string conditions() {
    if (random_.one_in(2)) return set_ == 0 ? "" : "<INITIAL,SHARED>";
    return random_.among({"<OWN>", "<SHARED>", everywhere(), "<INITIAL,OWN>", "<INITIAL>"});
  }

  const char* everywhere() const { return set_ == 0 ? "<*>" : "<INITIAL,SHARED,OWN>"; }

  std::string rule(const std::string& prefix, const RandomPattern& pattern, bool only_returns) {
    patterns_.push_back(pattern);
    const std::size_t number = patterns_.size() + 1;
    const char* anchor = has_anchors_ && random_.one_in(5) ? "^" : "";
    return fmt::format("{}{}{} {}\n", prefix, anchor, pattern.text,
                       only_returns ? fmt::format("return {};", number) : action(number));
  }

  std::string action(std::size_t number) {
    if (random_.one_in(4)) return random_.among({";", "", "{ /* nothing */ }"});
    return fmt::format("{{ LOG({}); {} }}", number, deed());
  }

  std::string deed() {
    if (rejects_ && random_.one_in(3))
      return random_.among({"REJECT;", "if (one_in(2)) REJECT;", "yytext[0] = 'c'; BEGIN(SHARED); REJECT;"});
    if (uses_yymore_ && random_.one_in(3)) return "yymore();";
    switch (random_.between(0, 11)) {
      case 0: return fmt::format("BEGIN({});", random_.among({"INITIAL", "SHARED", "OWN"}));
      case 1: return "yy_push_state(OWN AND_SCANNER); if (one_in(2)) yy_pop_state(THE_SCANNER);";
      case 2: return "return 1;";
      // With %array, flex's yyless does not count what yymore carried over.
      case 3:
        return carries_in_array_
                   ? ""
                   : "if (yyleng > 1) yyless(yyleng - 1 - one_in(2) * (yyleng / 2 - 1)); LOG(-1);";
      case 4:
        return uses_yymore_ ? "" : "if (one_in(2)) { yyless(0); BEGIN(YY_START == OWN ? INITIAL : OWN); }";
      case 5: return fmt::format("TAKE_BYTE({}(THE_SCANNER));", is_class_ ? "yyinput" : "input");
      // flex's buffers do not grow to make room in front.
      case 6: return "if (yyleng > 2 && one_in(2)) unput(one_in(4) ? '\\n' : 'b');";
      case 7:
        return small_buffer_
                   ? ""
                   : "if (is_reading() && one_in(4)) for (int i = 0; i < 9; ++i) unput(\"ab 0\"[i % 4]);";
      case 8: return "yytext[0] = 'c';";
      // flex miscounts lines after yytext has been moved.
      case 10: return array_ || counts_lines_ ? "" : "if (yyleng > 2) { ++yytext; yyless(2); LOG(-2); }";
      case 9: return has_anchors_ ? "yy_set_bol(one_in(2));" : "ECHO;";
      default: return "";
    }
  }

  std::string texts() {
    std::string table;
    for (int count = 0; count < 4; ++count) {
      std::string text;
      for (int pieces = random_.between(0, 25); pieces > 0; --pieces) text += piece_of_text();
      if (count % 2 == 0) std::replace(text.begin(), text.end(), '\0', 'a');
      table += fmt::format("  {{{}, {}, INITIAL}},\n", c_string_literal(text), text.size());
    }
    return table;
  }

  std::string piece_of_text() {
    if (random_.one_in(3)) return {random_.among("    \n\nab0+\"\0\xff"sv)};
    std::string text = random_.among(patterns_).sample(random_);
    if (random_.one_in(5)) text.pop_back();
    if (random_.one_in(10) && !text.empty()) text.front() ^= ' ';
    return text;
  }

  int seed_;
  Random random_;
  // The rule set being made, and its patterns so far.
  int set_ = 0;
  std::vector<RandomPattern> patterns_;
  // Classes are rare because they take long to compile.
  bool is_class_ = random_.one_in(40);
  bool reentrant_ = !is_class_ && random_.one_in(3);
  bool array_ = !is_class_ && random_.one_in(8);
  bool counts_lines_ = random_.one_in(2);
  bool has_anchors_ = random_.one_in(3);
  bool rejects_ = random_.one_in(5);
  // What yymore has carried over in an array, flex loses at a REJECT and keeps past yylex_destroy.
  bool uses_yymore_ = random_.one_in(5) && (!array_ || (reentrant_ && !rejects_));
  // Then trailing context, and backing up in a batch scanner, make flex lose what yymore carried over.
  bool carries_in_array_ = array_ && uses_yymore_;
  bool full_tables_ = !rejects_ && random_.one_in(8) && !carries_in_array_;
  bool small_buffer_ = !rejects_ && random_.one_in(3);
};

}  // namespace

RandomScanner random_scanner(int seed) { return ScannerMaker(seed).make(); }

}  // namespace takin::lex::testing
