#include <gtest/gtest.h>

#include <array>

#include "emit/c_scanning.hpp"
#include "emit/c_syntax.hpp"
#include "emit/splicer.hpp"

namespace takin {
namespace {

TEST(Splicer, ResolvesItsOwnConditionsAndNeverRereadsHoles) {
  const std::array<Skeleton, 2> skeletons = {{{"main.c", R"(// dropped
#if SKEL_NO
#ifdef HIDDEN
#else
#endif
#elif SKEL_YES && !(SKEL_NO || SKEL_NO)
#if KEPT
  f(SKEL_EXPR(value));
#else
  SKEL_INCLUDE(part.c)
#endif
#else
never
#endif
)"},
                                              {"part.c", "SKEL_BLOCK(body)\n"}}};
  Splicer splicer(skeletons);
  splicer.set_condition("YES", true);
  splicer.set_condition("NO", false);
  splicer.set_expression("value", "SKEL_EXPR(value)");
  splicer.set_block("body", [](CodeWriter& out) { out.write_user_code("g();", {"in.y", 7, 3}); });
  CodeWriter out("out.c", true);
  splicer.splice("main.c", out);
  EXPECT_EQ(out.take_text(),
            "#if KEPT\n  f(SKEL_EXPR(value));\n#else\n#line 7 \"in.y\"\n  g();\n#line 7 \"out.c\"\n#endif\n");
}

TEST(CSyntax, TextStaysText) {
  EXPECT_EQ(c_string_literal("a\"\\?\?/\n1"), R"("a\"\\?\?/\0121")");
  EXPECT_EQ(c_comment_text("*/ /*\n"), "* / / * ");
}

TEST(CScanning, FindsTheEndOfEachPiece) {
  for (const std::string piece : {"R\"x(\n)\" })x\"", "64'000", "'\\''", "\"a\\\n\\\"\"", "/* * */", "u8"}) {
    EXPECT_EQ(scan_c_piece(piece + " }", 0).end, piece.size()) << piece;
  }
  EXPECT_EQ(scan_c_piece("// a\\\nb\nc", 0).end, 7U);
  EXPECT_FALSE(scan_c_piece("\"open\n\"", 0).closed);
}

}  // namespace
}  // namespace takin
