// Loops that pass over a run of bytes sixteen at a time, with nothing but compares, which SSE2 and NEON
// share.
#pragma once

#include <optional>
#include <vector>

#include "lex/spec/byte_set.hpp"

namespace takin::lex {

struct RangeTest {
  ByteRange range;
  // The range is of lower-case letters, and stands for both cases.
  bool folds_case = false;
};

struct VectorLoop {
  ByteSet bytes;
  // Whether `tests` describe the bytes that end the run, and not those that continue it.
  bool tests_find_the_end = false;
  std::vector<RangeTest> tests;
  // Runs of blanks are mostly over at once, which one byte shows sooner than sixteen.
  bool peeks_first = false;
};

// Nothing if runs of `bytes` are likely to be short, as numbers are, or would take too many compares.
// `bytes` must not hold NUL, so that the one after the buffer ends every run.
std::optional<VectorLoop> plan_vector_loop(const ByteSet& bytes);

}  // namespace takin::lex
