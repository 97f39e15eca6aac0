// bison's way with messages: warning categories, -Werror, and fix-its.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics.hpp"

namespace takin::yacc {

enum class Warning {
  conflicts_sr,
  conflicts_rr,
  counterexamples,
  dangling_alias,
  deprecated,
  empty_rule,
  midrule_values,
  precedence,
  yacc,
  other,
};

// In the order of `Warning`.
inline constexpr std::array<std::string_view, 10> warning_names = {
    "conflicts-sr", "conflicts-rr",   "counterexamples", "dangling-alias", "deprecated",
    "empty-rule",   "midrule-values", "precedence",      "yacc",           "other"};

// What the -W flags said. An empty value leaves the choice to the default.
struct WarningSettings {
  struct Category {
    std::optional<bool> enabled;
    std::optional<bool> is_error;
  };

  std::array<Category, warning_names.size()> categories;
  bool all_are_errors = false;
  bool print_fixes = false;

  Category& operator[](Warning warning) { return categories[static_cast<std::size_t>(warning)]; }
  const Category& operator[](Warning warning) const { return categories[static_cast<std::size_t>(warning)]; }
};

// What a message is about: a span, a command-line argument or, by default, the grammar as a whole.
struct Place {
  Place() = default;
  Place(const Span& where) : span(where) {}
  static Place argument(int index) {
    Place place;
    place.argument_index = index;
    return place;
  }

  Span span;
  int argument_index = 0;
};

struct Fix {
  Span span;
  std::string replacement;
};

class Reporter {
 public:
  Reporter(Diagnostics& diagnostics, std::string grammar_name, const WarningSettings& settings)
      : diagnostics_(diagnostics), grammar_name_(std::move(grammar_name)), settings_(settings) {}

  void error(const Place& place, std::string message, std::string suggestion = "");
  void warn(Warning warning, const Place& place, const std::string& message, std::string suggestion = "");
  // Adds to the last message, and is dropped if that was.
  void note(const Place& place, std::string message, bool quotes_source = true);
  // Warns that `span` should read `replacement`, and offers that as a fix.
  void deprecate(const Place& place, std::string_view spelling, const std::string& replacement);
  void offer_fix(const Place& place, std::string replacement);

  bool is_enabled(Warning warning) const;
  // Turns a category on unless a flag has settled it.
  void enable_by_default(Warning warning);

  // A warning that -Werror turned into an error makes the run fail, but does not stop the analysis.
  bool has_errors() const { return has_errors_; }
  bool has_failed() const { return diagnostics_.has_errors(); }
  const std::vector<Fix>& fixes() const { return fixes_; }
  Diagnostics& diagnostics() { return diagnostics_; }

 private:
  void report(const Place& place, Diagnostic diagnostic);

  Diagnostics& diagnostics_;
  std::string grammar_name_;
  WarningSettings settings_;
  std::vector<Fix> fixes_;
  bool has_errors_ = false;
  bool last_was_shown_ = false;
};

// `text` in single quotes, with control characters as C escapes.
std::string quote(std::string_view text);

// The text of `source` with the fixes made.
std::string apply_fixes(const SourceFile& source, std::vector<Fix> fixes);

}  // namespace takin::yacc
