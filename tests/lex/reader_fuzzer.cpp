// Any bytes as a spec must give a scanner or an error, never a crash or a hang.
#include <cstdint>
#include <cstdlib>

#include "lex/driver.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string text(reinterpret_cast<const char*>(data), size);
  // A low limit keeps runs short, so the input must not raise it.
  if (text.find("-states") != std::string::npos || text.find("-STATES") != std::string::npos) return 0;
  takin::SourceFile source("fuzz.l", std::move(text));
  takin::Diagnostics diagnostics("takin-lex", nullptr);
  const bool generated = takin::lex::generate(source, {.max_states = 500}, diagnostics).has_value();
  if (generated == diagnostics.has_errors()) std::abort();
  return 0;
}
