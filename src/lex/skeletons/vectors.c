// Sixteen bytes at a time. A test gives a vector with all bits set in the lanes that pass it.

#if defined(YY_SSE2)
typedef __m128i yy_vector;
typedef unsigned yy_lanes;
#define YY_LOAD_VECTOR(address) _mm_loadu_si128((const __m128i*)(const void*)(address))
#define YY_SPLAT(byte) _mm_set1_epi8((char)(byte))
#define YY_LANE_IS(vector, byte) _mm_cmpeq_epi8(vector, YY_SPLAT(byte))
/* There is no unsigned compare, so the range is moved to the top of the signed bytes. */
#define YY_LANE_IN(vector, first, last) \
  _mm_cmpgt_epi8(_mm_add_epi8(vector, YY_SPLAT(127 - (last))), YY_SPLAT(126 - ((last) - (first))))
/* Only the top bit of a lane is ever looked at. */
#define YY_LANE_IS_HIGH(vector) (vector)
#define YY_LANE_OR(left, right) _mm_or_si128(left, right)
#define YY_LANES(vector) ((yy_lanes)_mm_movemask_epi8(vector))
#define YY_ALL_LANES 0xFFFFu
YY_INLINE_FUNCTION size_t yy_first_lane(size_t yy_passed) {
#ifdef __x86_64__
  /* Of the builtin, gcc makes two instructions and clang a slow one, and the next token waits for them. */
  __asm__("rep bsf %0, %0" : "+r"(yy_passed) : : "cc");
  return yy_passed;
#else
  return (size_t)__builtin_ctz((unsigned)yy_passed);
#endif
}
YY_INLINE_FUNCTION int yy_count_lanes(yy_vector yy_passed, yy_vector yy_ones) {
  const yy_vector yy_sums = _mm_sad_epu8(_mm_and_si128(yy_passed, yy_ones), _mm_setzero_si128());
  return _mm_cvtsi128_si32(yy_sums) + _mm_cvtsi128_si32(_mm_srli_si128(yy_sums, 8));
}
#elif defined(YY_NEON)
typedef uint8x16_t yy_vector;
typedef uint64_t yy_lanes;
#define YY_LOAD_VECTOR(address) vld1q_u8((const uint8_t*)(const void*)(address))
#define YY_SPLAT(byte) vdupq_n_u8((uint8_t)(byte))
#define YY_LANE_IS(vector, byte) vceqq_u8(vector, YY_SPLAT(byte))
#define YY_LANE_IN(vector, first, last) \
  vcleq_u8(vsubq_u8(vector, YY_SPLAT(first)), YY_SPLAT((last) - (first)))
#define YY_LANE_IS_HIGH(vector) vcgtq_u8(vector, YY_SPLAT(127))
#define YY_LANE_OR(left, right) vorrq_u8(left, right)
/* Narrowing leaves four bits for each lane. */
#define YY_LANES(vector) vget_lane_u64(vreinterpret_u64_u8(vshrn_n_u16(vreinterpretq_u16_u8(vector), 4)), 0)
#define YY_ALL_LANES (~(yy_lanes)0)
YY_INLINE_FUNCTION size_t yy_first_lane(yy_lanes yy_passed) { return (size_t)__builtin_ctzll(yy_passed) / 4; }
YY_INLINE_FUNCTION int yy_count_lanes(yy_vector yy_passed, yy_vector yy_ones) {
  return vaddvq_u8(vandq_u8(yy_passed, yy_ones));
}
#endif

/* The vector part of a function that passes over a run. It leaves the last bytes of the buffer to a plain
 * loop. */
#ifdef YY_LOAD_VECTOR
#define YY_FOLD_CASE(vector) YY_LANE_OR(vector, YY_SPLAT(0x20))
#define YY_SKIP_TO_LANE(ends)                                       \
  while (YY_USUALLY(yy_limit - yy_cp >= 16)) {                      \
    const yy_vector yy_bytes = YY_LOAD_VECTOR(yy_cp);               \
    const yy_lanes yy_ends = (ends);                                \
    if (YY_USUALLY(yy_ends)) return yy_cp + yy_first_lane(yy_ends); \
    yy_cp += 16;                                                    \
  }
#else
#define YY_SKIP_TO_LANE(ends) (void)yy_limit;
#endif
#define YY_SKIP_UNTIL(test) YY_SKIP_TO_LANE(YY_LANES(test))
#define YY_SKIP_WHILE(test) YY_SKIP_TO_LANE(YY_LANES(test) ^ YY_ALL_LANES)
#if SKEL_LINES

YY_INLINE_FUNCTION int yy_count_newlines(const char* yy_from, const char* yy_to, const char* yy_limit) {
  int yy_count = 0;
#ifdef YY_LOAD_VECTOR
  static const char yy_ones_then_zeros[32] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
  while (yy_from < yy_to && YY_USUALLY(yy_limit - yy_from >= 16)) {
    const ptrdiff_t yy_size = yy_to - yy_from < 16 ? yy_to - yy_from : 16;
    yy_count += yy_count_lanes(YY_LANE_IS(YY_LOAD_VECTOR(yy_from), '\n'),
                               YY_LOAD_VECTOR(yy_ones_then_zeros + 16 - yy_size));
    yy_from += yy_size;
  }
#else
  (void)yy_limit;
#endif
  for (; yy_from < yy_to; ++yy_from) yy_count += *yy_from == '\n';
  return yy_count;
}
#endif
