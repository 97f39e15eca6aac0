// Random scanners must do under takin-lex all that they do under flex, in the same order: tokens, reads, line
// numbers and start conditions. Most of ours run under AddressSanitizer.
//
// TAKIN_CASES sets how many rule sets there are, and TAKIN_SEED the number of the first scanner.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "lex/random_scanner.hpp"
#include "support/sandbox.hpp"

namespace takin::lex::testing {
namespace {

using takin::testing::Sandbox;
using takin::testing::setting;

struct Target {
  const char* c_compiler;
  const char* cxx_compiler;
  const char* flags;
  const char* runner = "";
};

// With %array, flex forgets to prefix yytext_ptr.
constexpr Target plain = {"cc", "c++", "-w -fcommon"};
constexpr const char* strict = "-Wall -Wextra -Wconversion -pedantic -Werror";

class Batch {
 public:
  Batch(int first_seed, int count, bool with_classes) {
    std::filesystem::copy(takin::testing::source_folder() / "tests/lex/harness", sandbox_.path());
    std::string declarations;
    std::string calls;
    for (int seed = first_seed; seed < first_seed + count; ++seed) {
      const RandomScanner scanner = random_scanner(seed);
      if (scanner.is_class && !with_classes) continue;
      generate(seed, scanner);
      has_classes_ |= scanner.is_class;
      declarations += fmt::format("void run_scanner_{}(void);\n", seed);
      calls += fmt::format("  run_scanner_{}();\n", seed);
    }
    sandbox_.write("all.c", fmt::format("{}void run_all_scanners(void) {{\n{}}}\n", declarations, calls));
  }

  void compare(const Target& target) const {
    const std::string expected = log_of("flex", plain, "");
    const std::string actual = log_of("takin", target, strict);
    if (actual == expected || actual.empty() || expected.empty()) return;
    const auto offset = static_cast<std::size_t>(
        std::mismatch(actual.begin(), actual.end(), expected.begin(), expected.end()).first - actual.begin());
    const std::size_t run_start = expected.rfind("\nscanner ", offset);
    const int seed = std::stoi(expected.substr(run_start + 9, 10));
    const RandomScanner scanner = random_scanner(seed);
    const std::size_t from = offset - std::min<std::size_t>(offset - run_start, 300);
    ADD_FAILURE() << "seed " << seed << ", " << scanner.flags << " " << scanner.takin_flags << "\n"
                  << scanner.spec.substr(0, scanner.spec.rfind("%%")) << "--- flex\n"
                  << expected.substr(from, offset - from + 100) << "\n--- takin\n"
                  << actual.substr(from, offset - from + 100);
  }

 private:
  void generate(int seed, const RandomScanner& scanner) const {
    sandbox_.write(fmt::format("{}.l", seed), scanner.spec);
    const auto result =
        sandbox_.run(fmt::format("flex {1} -o flex_{0}.{3} {0}.l 2>warnings && takin-lex {1} {2} -o "
                                 "takin_{0}.{3} {0}.l && cat warnings",
                                 seed, scanner.flags, scanner.takin_flags, scanner.is_class ? "cc" : "c"));
    EXPECT_EQ(result.status, 0) << "seed " << seed << "\n" << result.errors << sandbox_.read("warnings");
    if (result.output.empty()) {
      EXPECT_EQ(result.errors, "") << "flex does not warn about seed " << seed;
    }
  }

  std::string log_of(const char* generator, const Target& target, const char* warnings) const {
    const auto result =
        sandbox_.run(fmt::format("set -e; rm -f *.o; {1} {3} {4} -c {0}_*.c harness.c all.c; {5} {6} {3} *.o "
                                 "-o {0}; timeout 100 {7} ./{0}",
                                 generator, target.c_compiler, target.cxx_compiler, target.flags, warnings,
                                 has_classes_ ? fmt::format("{} {} {} -c {}_*.cc;", target.cxx_compiler,
                                                            target.flags, warnings, generator)
                                              : "",
                                 has_classes_ ? target.cxx_compiler : target.c_compiler, target.runner));
    EXPECT_EQ(result.status, 0) << generator << ": " << result.errors.substr(0, 3000);
    return result.output;
  }

  Sandbox sandbox_;
  bool has_classes_ = false;
};

void compare_with_flex(const Target& target, int first_seed, int rule_sets) {
  constexpr int batch_size = 10;
  const int count = (rule_sets + rule_sets_per_scanner - 1) / rule_sets_per_scanner;
  for (int done = 0; done < count; done += batch_size) {
    Batch(first_seed + done, std::min(batch_size, count - done), *target.cxx_compiler != '\0')
        .compare(target);
  }
}

TEST(RandomScanners, BehaveAsUnderFlex) {
  // Checks by call, and none of the stack, compile much sooner.
  compare_with_flex(
      {"cc", "c++",
       "-fsanitize=address --param=asan-stack=0 --param=asan-instrumentation-with-call-threshold=0"},
      setting("TAKIN_SEED", 1), setting("TAKIN_CASES", 200));
}

TEST(RandomScanners, BehaveAsUnderFlexWhenOptimized) {
  compare_with_flex({"cc -std=c99", "c++ -std=c++11", "-O2"}, 100'000, 25);
  compare_with_flex({"clang -std=c11", "clang++ -std=c++20", "-O2"}, 200'000, 25);
}

TEST(RandomScanners, HaveNoUndefinedBehavior) {
  compare_with_flex({"clang", "clang++", "-fsanitize=address,undefined -fno-sanitize-recover=all"}, 500'000,
                    20);
}

TEST(RandomScanners, BehaveAsUnderFlexWithoutVectors) {
  compare_with_flex({"cc", "c++", "-DYY_NO_VECTORS"}, 300'000, 40);
}

TEST(RandomScanners, BehaveAsUnderFlexWithNeon) {
  if (Sandbox().run("command -v aarch64-linux-gnu-gcc && command -v qemu-aarch64").status != 0) {
    GTEST_SKIP() << "needs aarch64-linux-gnu-gcc and qemu-aarch64";
  }
  compare_with_flex({"aarch64-linux-gnu-gcc", "", "-static", "qemu-aarch64"}, 400'000,
                    setting("TAKIN_NEON_CASES", 40));
}

}  // namespace
}  // namespace takin::lex::testing
