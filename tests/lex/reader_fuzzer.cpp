// Any bytes as a spec must give a scanner or an error, never a crash or a hang.
#include <cstdint>
#include <cstdlib>

#include "lex/driver.hpp"
#include "lex/spec/reader.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string text(reinterpret_cast<const char*>(data), size);
  // A low limit keeps runs short, so the input must not raise it.
  if (text.find("-states") != std::string::npos || text.find("-STATES") != std::string::npos) return 0;
  takin::SourceFile source("fuzz.l", std::move(text));
  takin::Diagnostics diagnostics("takin-lex", nullptr);
  const takin::lex::Options options{.max_states = 500};
  // The later stages take far longer than the reader, and get only a share of the inputs.
  if (size % 32 != 0) {
    takin::lex::read_spec(source, options, diagnostics);
  } else if (takin::lex::generate(source, options, diagnostics).has_value() == diagnostics.has_errors()) {
    std::abort();
  }
  return 0;
}
