// The perfect hash of the keywords that were lifted out of the automaton.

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

/* Whether some keyword has about these first two bytes and this length. It is rarely wrong, and it is known
   long before the hash is, so a wrong guess of the processor's costs less. */
YY_INLINE_FUNCTION int yy_may_be_keyword(const char* yy_text, size_t yy_length) {
  return (int)(yy_keyword_lengths[(yy_text[0] & 31) * 32 + (yy_text[1] & 31)] >> yy_length % 32 & 1);
}

YY_INLINE_FUNCTION uint64_t yy_little_endian(const void* yy_address) {
  uint64_t yy_word = 0;
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
  memcpy(&yy_word, yy_address, 8);
#else
  int yy_index;
  for (yy_index = 7; yy_index >= 0; --yy_index)
    yy_word = yy_word << 8 | ((const unsigned char*)yy_address)[yy_index];
#endif
  return yy_word;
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
YY_INLINE_FUNCTION int yy_find_keyword(const char* yy_text, size_t yy_length, int yy_host) {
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
