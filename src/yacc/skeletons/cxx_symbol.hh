// Inside the parser's class: a token with its value and location, as a scanner may return it.
struct by_kind {
  typedef token_kind_type kind_type;

  by_kind() YY_NOEXCEPT : kind_(symbol_kind::SKEL_EXPR(empty_kind)) {}
  symbol_kind_type kind() const YY_NOEXCEPT { return kind_; }
  symbol_kind_type type_get() const YY_NOEXCEPT { return kind_; }

  symbol_kind_type kind_;
};
typedef by_kind by_type;

/* A template, so that the copy is compiled only where it is used: some values can only be moved. */
template <typename Base>
struct basic_symbol : Base {
#if SKEL_LOCATIONS
  basic_symbol() : value(), location() {}
#else
  basic_symbol() : value() {}
#endif

#if SKEL_VARIANT
  basic_symbol(const basic_symbol& yyother) : Base() {
    const int yykind = yyother.kind_;
    SKEL_BLOCK(copy_by_kind)
    this->kind_ = yyother.kind_;
#if SKEL_LOCATIONS
    location = yyother.location;
#endif
  }
#if YY_CPLUSPLUS >= 201103L
  basic_symbol(basic_symbol&& yyother) : Base() { move(yyother); }
#endif
  ~basic_symbol() { clear(); }
#endif

  void clear() YY_NOEXCEPT {
#if SKEL_VARIANT && SKEL_LOCATIONS
    if (!empty()) yydestroy_value_(this->kind_, value, location);
#elif SKEL_VARIANT
    if (!empty()) yydestroy_value_(this->kind_, value);
#endif
    this->kind_ = symbol_kind::SKEL_EXPR(empty_kind);
  }

  /* This one must be empty, and the other is left empty. */
  void move(basic_symbol& yyother) {
#if SKEL_VARIANT
    yymove_value_(yyother.kind_, value, yyother.value);
#else
    value = YY_MOVE(yyother.value);
#endif
    this->kind_ = yyother.kind_;
    yyother.kind_ = symbol_kind::SKEL_EXPR(empty_kind);
#if SKEL_LOCATIONS
    location = YY_MOVE(yyother.location);
#endif
  }

  bool empty() const YY_NOEXCEPT { return this->kind_ == symbol_kind::SKEL_EXPR(empty_kind); }
#if SKEL_EXPR(YYDEBUG) || SKEL_EXPR(has_names)
  SKEL_EXPR(name_type) name() const { return symbol_name(this->kind_); }
#endif

  value_type value;
#if SKEL_LOCATIONS
  location_type location;
#endif
#if SKEL_VARIANT

 private:
  basic_symbol& operator=(const basic_symbol&);
#endif
};

struct symbol_type : basic_symbol<by_kind> {
  symbol_type() {}
#if SKEL_VARIANT
  SKEL_BLOCK(symbol_constructors)
#endif
};

#if SKEL_VARIANT
SKEL_BLOCK(token_makers)
#endif
