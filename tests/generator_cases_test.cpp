// Outside cases, each a folder with a `run` script and its `expected` output, read from beside the checkout.
#include <gtest/gtest.h>

#include "support/sandbox.hpp"

namespace takin::testing {
namespace {

TEST(GeneratorCases, PrintWhatIsExpected) {
  const std::filesystem::path cases = source_folder().parent_path() / "shared/cases/generators";
  if (!std::filesystem::exists(cases)) GTEST_SKIP() << "there is no " << cases;

  for (const std::filesystem::path& folder : std::filesystem::directory_iterator(cases)) {
    const Sandbox sandbox;
    std::filesystem::copy(folder, sandbox.path() / "case");
    const CommandResult result =
        sandbox.run("FLEX=$TAKIN_BUILD/drop-in/flex BISON=$TAKIN_BUILD/drop-in/bison bash case/run");
    EXPECT_EQ(result.output, read_file(folder / "expected")) << folder << "\n" << result.errors;
  }
}

}  // namespace
}  // namespace takin::testing
