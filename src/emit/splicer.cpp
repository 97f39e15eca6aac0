#include "emit/splicer.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "emit/c_scanning.hpp"

namespace takin {
namespace {

using Conditions = std::map<std::string, bool, std::less<>>;

template <typename Map>
const auto& look_up(const Map& map, std::string_view name) {
  const auto found = map.find(name);
  if (found == map.end()) throw std::logic_error(fmt::format("a skeleton uses undefined '{}'", name));
  return found->second;
}

// Drops `prefix`, and blanks before it, from the front of `text` if it is there.
bool consume(std::string_view& text, std::string_view prefix) {
  const std::string_view rest = text.substr(std::min(text.find_first_not_of(' '), text.size()));
  if (!rest.starts_with(prefix)) return false;
  text = rest.substr(prefix.size());
  return true;
}

std::string_view up_to_parenthesis(std::string_view text) { return text.substr(0, text.find(')')); }

class ConditionReader {
 public:
  ConditionReader(std::string_view text, const Conditions& conditions)
      : text_(text), conditions_(conditions) {}

  bool disjunction() {
    bool value = conjunction();
    while (consume(text_, "||")) value = conjunction() || value;
    return value;
  }

 private:
  bool conjunction() {
    bool value = operand();
    while (consume(text_, "&&")) value = operand() && value;
    return value;
  }

  bool operand() {
    if (consume(text_, "!")) return !operand();
    if (consume(text_, "(")) {
      const bool value = disjunction();
      consume(text_, ")");
      return value;
    }
    if (!consume(text_, "SKEL_")) throw std::logic_error(fmt::format("not a SKEL_ condition: {}", text_));
    const std::string_view name(text_.begin(), std::find_if_not(text_.begin(), text_.end(), is_word_part));
    text_.remove_prefix(name.size());
    return look_up(conditions_, name);
  }

  std::string_view text_;
  const Conditions& conditions_;
};

// The `#if` lines that are open at some point of a skeleton.
class OpenConditionals {
 public:
  explicit OpenConditionals(const Conditions& conditions) : conditions_(conditions) {}

  bool active() const { return open_.empty() || open_.back().active; }

  // Follows `line`, and returns whether it is the splicer's own and so not to be copied.
  bool follow(std::string_view line) {
    if (!consume(line, "#")) return false;
    if (consume(line, "if")) {
      const bool ours = line.find("SKEL_") != std::string_view::npos && line.find("SKEL_EXPR") == line.npos;
      open_.push_back({ours, !active(), active()});
      if (ours) enter_branch(ConditionReader(line, conditions_).disjunction());
      return ours;
    }
    if (open_.empty()) return false;

    const bool ours = open_.back().ours;
    if (consume(line, "endif")) {
      open_.pop_back();
    } else if (ours && consume(line, "elif")) {
      enter_branch(ConditionReader(line, conditions_).disjunction());
    } else if (ours && consume(line, "else")) {
      enter_branch(true);
    } else {
      return false;
    }
    return ours;
  }

 private:
  struct Conditional {
    bool ours;
    bool settled;  // No later branch can be taken.
    bool active;
  };

  void enter_branch(bool condition) {
    Conditional& innermost = open_.back();
    innermost.active = condition && !innermost.settled;
    innermost.settled = innermost.settled || condition;
  }

  const Conditions& conditions_;
  std::vector<Conditional> open_;
};

}  // namespace

void Splicer::splice(std::string_view skeleton_name, CodeWriter& out) const {
  const auto skeleton = std::find_if(skeletons_.begin(), skeletons_.end(), [&](const Skeleton& candidate) {
    return candidate.name == skeleton_name;
  });
  if (skeleton == skeletons_.end()) throw std::logic_error(fmt::format("no skeleton '{}'", skeleton_name));

  OpenConditionals conditionals(conditions_);
  for (std::string_view rest = skeleton->text; !rest.empty();) {
    const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
    rest.remove_prefix(line.size());
    if (!conditionals.follow(line) && conditionals.active()) splice_line(line, out);
  }
}

void Splicer::splice_line(std::string_view line, CodeWriter& out) const {
  if (line.ends_with("// SKEL_FRAME\n") || consume(line, "//")) return;
  if (consume(line, "SKEL_INCLUDE(")) return splice(up_to_parenthesis(line), out);
  if (consume(line, "SKEL_BLOCK(")) {
    look_up(blocks_, up_to_parenthesis(line))(out);
    return out.finish_line();
  }

  constexpr std::string_view opener = "SKEL_EXPR(";
  for (std::size_t hole = line.find(opener); hole != std::string_view::npos; hole = line.find(opener)) {
    const std::string_view name = up_to_parenthesis(line.substr(hole + opener.size()));
    out.write(line.substr(0, hole));
    out.write(look_up(expressions_, name));
    line.remove_prefix(hole + opener.size() + name.size() + 1);
  }
  out.write(line);
}

}  // namespace takin
