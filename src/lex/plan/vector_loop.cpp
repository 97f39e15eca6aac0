#include "lex/plan/vector_loop.hpp"

namespace takin::lex {
namespace {

constexpr std::size_t max_narrow_set = 23;
constexpr std::size_t max_instructions = 26;

std::size_t instruction_count(const std::vector<RangeTest>& tests) {
  std::size_t count = 0;
  for (const auto& [range, folds_case] : tests)
    count += (range.first == range.last ? 2 : 3) + (folds_case ? 1 : 0);
  return count;
}

std::vector<RangeTest> tests_for(const ByteSet& bytes) {
  std::vector<RangeTest> plain;
  for (const ByteRange range : ranges_of(bytes)) plain.push_back({range});

  const ByteSet in_both_cases = bytes & (bytes << case_bit) & bytes_between('a', 'z');
  std::vector<RangeTest> folded;
  for (const ByteRange range : ranges_of(in_both_cases)) folded.push_back({range, true});
  for (const ByteRange range : ranges_of(bytes & ~with_both_cases(in_both_cases))) folded.push_back({range});
  return instruction_count(folded) < instruction_count(plain) ? folded : plain;
}

}  // namespace

std::optional<VectorLoop> plan_vector_loop(const ByteSet& bytes) {
  const bool is_narrow = bytes.count() <= max_narrow_set;
  if (is_narrow && !bytes[' ']) return std::nullopt;

  VectorLoop loop{.bytes = bytes, .tests = tests_for(bytes), .peeks_first = is_narrow};
  if (std::vector<RangeTest> end_tests = tests_for(~bytes);
      instruction_count(end_tests) <= instruction_count(loop.tests)) {
    loop.tests = std::move(end_tests);
    loop.tests_find_the_end = true;
  }
  return instruction_count(loop.tests) <= max_instructions ? std::optional(loop) : std::nullopt;
}

}  // namespace takin::lex
