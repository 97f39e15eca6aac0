#include "yacc/file_names.hpp"

#include <algorithm>
#include <filesystem>

namespace takin::yacc {
namespace {

namespace fs = std::filesystem;

std::string without_extension(const std::string& path) {
  return path.substr(0, path.size() - fs::path(path).extension().native().size());
}

std::string without_tab(const std::string& stem) {
  return stem.ends_with(".tab") || stem.ends_with("_tab") ? stem.substr(0, stem.size() - 4) : stem;
}

// Changes one letter of an extension for another, in either case.
std::string respell(std::string extension, char from, char to) {
  constexpr char case_bit = 0x20;
  std::replace(extension.begin(), extension.end(), from, to);
  std::replace(extension.begin(), extension.end(), static_cast<char>(from ^ case_bit),
               static_cast<char>(to ^ case_bit));
  return extension;
}

}  // namespace

std::string FileNames::shown(const std::string& path) const {
  for (const auto& [old_prefix, new_prefix] : prefix_map) {
    if (path.starts_with(old_prefix)) return new_prefix + path.substr(old_prefix.size());
  }
  return path;
}

FileNames choose_file_names(const CommandLine& command_line, const Directives& directives) {
  // The language counts here, and not the skeleton.
  const bool is_cxx = directives.language && directives.language->value.ends_with("++");
  FileNames names = {.prefix_map = command_line.prefix_map};
  const std::string default_header_extension = is_cxx ? ".hh" : ".h";
  if (directives.output_name) {
    names.parser = directives.output_name->value;
    const std::string extension = fs::path(names.parser).extension();
    const std::string base = without_extension(names.parser);
    names.header = base + (extension.empty() ? default_header_extension : respell(extension, 'c', 'h'));
    names.stem = without_tab(base);
  } else {
    const fs::path grammar = fs::path(command_line.grammar_path).filename();
    names.stem = directives.file_prefix ? directives.file_prefix->value
                 : directives.yacc      ? "y"
                                        : without_tab(grammar.stem());
    const std::string extension = grammar.extension();
    const bool follows_grammar = !extension.empty() && extension != ".y" && !directives.yacc;
    names.parser = names.stem + ".tab" +
                   (follows_grammar ? respell(extension, 'y', 'c')
                    : is_cxx        ? ".cc"
                                    : ".c");
    names.header =
        names.stem + ".tab" + (follows_grammar ? respell(extension, 'y', 'h') : default_header_extension);
  }
  if (directives.header_name) names.header = directives.header_name->value;
  names.folder = fs::path(names.parser).remove_filename();
  return names;
}

}  // namespace takin::yacc
