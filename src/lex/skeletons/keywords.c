// The perfect hash of the keywords that were lifted out of the automaton. Nothing in a look-up branches.

#define YY_KEYWORD_WORDS SKEL_EXPR(keyword_words)
#define YY_KEYWORD_BYTES (8 * YY_KEYWORD_WORDS)
#define YY_KEYWORD_BITS SKEL_EXPR(keyword_bits)
#define YY_EACH_KEYWORD_WORD(step) SKEL_EXPR(each_keyword_word)
#define YY_KEYWORD_TAG(host, length) ((uint64_t)(host) + (uint64_t)(length)*YY_END_OF_BUFFER)

static const struct {
  uint64_t yy_words[YY_KEYWORD_WORDS];
#if SKEL_CASELESS_KEYWORDS
  uint64_t yy_significant[YY_KEYWORD_WORDS];
#endif
  uint32_t yy_tag;
  int yy_rule;
} yy_keywords[] = {
    // clang-format off
    SKEL_BLOCK(keyword_slots)
    // clang-format on
};

SKEL_BLOCK(keyword_tables)

/* Compilers make one load of this. */
YY_INLINE uint64_t yy_little_endian(const void* yy_address) {
  const unsigned char* yy_at = (const unsigned char*)yy_address;
  return (uint64_t)yy_at[0] | (uint64_t)yy_at[1] << 8 | (uint64_t)yy_at[2] << 16 | (uint64_t)yy_at[3] << 24 |
         (uint64_t)yy_at[4] << 32 | (uint64_t)yy_at[5] << 40 | (uint64_t)yy_at[6] << 48 |
         (uint64_t)yy_at[7] << 56;
}

#define YY_HASH_WORD(index, factor)                                                                    \
  yy_words[index] = yy_little_endian(yy_text + 8 * (index)) & yy_little_endian(yy_mask + 8 * (index)); \
  yy_hash += YY_HASHED_BITS(yy_words[index]) * UINT64_C(factor);
#if SKEL_CASELESS_KEYWORDS
#define YY_HASHED_BITS(word) ((word)&UINT64_C(0xDFDFDFDFDFDFDFDF))
#define YY_COMPARE_WORD(index, factor) \
  yy_difference |=                     \
      (yy_words[index] & yy_keywords[yy_slot].yy_significant[index]) ^ yy_keywords[yy_slot].yy_words[index];
#else
#define YY_HASHED_BITS(word) (word)
#define YY_COMPARE_WORD(index, factor) \
  yy_difference |= yy_words[index] ^ yy_keywords[yy_slot].yy_words[index];
#endif

/* The rule for a text that `yy_host` has matched. YY_KEYWORD_BYTES bytes of it are read, whatever its length.
 */
YY_INLINE int yy_find_keyword(const char* yy_text, size_t yy_length, int yy_host) {
  const unsigned char* yy_mask = yy_ones_then_zero_bytes + YY_KEYWORD_BYTES -
                                 (yy_length < YY_KEYWORD_BYTES ? yy_length : YY_KEYWORD_BYTES);
  uint64_t yy_words[YY_KEYWORD_WORDS];
  uint64_t yy_hash = (uint64_t)yy_host * UINT64_C(SKEL_EXPR(host_factor));
  uint64_t yy_difference;
  size_t yy_slot;
  int yy_rule;
  YY_EACH_KEYWORD_WORD(YY_HASH_WORD)
  yy_slot = (size_t)(yy_hash >> (64 - 2 * YY_KEYWORD_BITS)) % (1u << YY_KEYWORD_BITS) ^
            (size_t)yy_keyword_displacement[yy_hash >> (64 - YY_KEYWORD_BITS)];
  yy_difference = YY_KEYWORD_TAG(yy_host, yy_length) ^ yy_keywords[yy_slot].yy_tag;
  YY_EACH_KEYWORD_WORD(YY_COMPARE_WORD)
  yy_rule = yy_keywords[yy_slot].yy_rule;
  return yy_difference == 0 ? yy_rule : yy_host;
}

/* The same for a text that may end close to the end of the buffer. */
static int yy_find_keyword_safely(const char* yy_text, size_t yy_length, int yy_host) {
  char yy_copy[YY_KEYWORD_BYTES] = {0};
  if (yy_length > YY_KEYWORD_BYTES) return yy_host;
  memcpy(yy_copy, yy_text, yy_length);
  return yy_find_keyword(yy_copy, yy_length, yy_host);
}
