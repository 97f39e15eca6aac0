#include "support/sandbox.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace takin::testing {
namespace {

std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char byte : text) word += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
  return word + "'";
}

}  // namespace

Sandbox::Sandbox() {
  std::string pattern = std::filesystem::temp_directory_path() / "takin-test-XXXXXX";
  if (::mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  path_ = pattern;
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void Sandbox::write(const std::string& name, std::string_view text) const {
  std::filesystem::create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << text;
}

std::string Sandbox::read(const std::string& name) const { return read_file(path_ / name); }

CommandResult Sandbox::run(std::string_view script, std::string_view input) const {
  write(".script", script);
  write(".input", input);
  const std::string command = fmt::format(
      "cd {0} && LC_ALL=C TAKIN_BUILD={1} PATH={1}/bin:\"$PATH\" bash .script <.input >.output 2>.errors",
      shell_word(path_.native()), shell_word(TAKIN_BINARY_DIR));
  const int status = std::system(command.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read(".output"), read(".errors")};
}

std::string Sandbox::output_of(std::string_view script, std::string_view input) const {
  CommandResult result = run(script, input);
  if (result.status != 0) {
    throw std::runtime_error(fmt::format("status {} from: {}\n{}", result.status, script, result.errors));
  }
  return std::move(result.output);
}

std::filesystem::path source_folder() { return TAKIN_SOURCE_DIR; }

std::string read_file(const std::filesystem::path& path) {
  std::ifstream stream(path, std::ios::binary);
  if (!stream) throw std::runtime_error("cannot read " + path.native());
  std::ostringstream text;
  text << stream.rdbuf();
  return text.str();
}

int setting(const char* variable, int fallback) {
  const char* value = std::getenv(variable);
  return value == nullptr ? fallback : std::stoi(value);
}

}  // namespace takin::testing
