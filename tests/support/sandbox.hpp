// A scratch folder in which a test writes files and runs commands, as a user would.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace takin::testing {

struct CommandResult {
  int status = 0;
  std::string output;
  std::string errors;
};

// Commands find takin-lex and takin-yacc on PATH, where flex and bison are the system's own. $TAKIN_BUILD is
// the build folder, for drop-in/, lib/ and include/.
class Sandbox {
 public:
  Sandbox();
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  const std::filesystem::path& path() const { return path_; }
  void write(const std::string& name, std::string_view text) const;
  std::string read(const std::string& name) const;
  bool exists(const std::string& name) const { return std::filesystem::exists(path_ / name); }

  // Runs a bash script here, in the C locale.
  CommandResult run(std::string_view script, std::string_view input = "") const;
  // The script's output. Throws, with its error output, unless it succeeds.
  std::string output_of(std::string_view script, std::string_view input = "") const;

 private:
  std::filesystem::path path_;
};

std::filesystem::path source_folder();
std::string read_file(const std::filesystem::path& path);

// A whole number from the environment, by which a property test is made longer or given other seeds.
int setting(const char* variable, int fallback);

}  // namespace takin::testing
