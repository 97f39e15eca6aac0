// Inside the parser's class: room for a value of any of the grammar's types. It does not know which it holds;
// the kind of the symbol says that.
template <typename T>
struct yyidentity_ {
  typedef T type;
};
SKEL_BLOCK(type_names)

/* GCC cannot follow which values are alive. */
#if defined __GNUC__ && !defined __clang__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
class value_type {
 public:
  typedef value_type self_type;

#if SKEL_ASSERT
  value_type() YY_NOEXCEPT : yystorage_(), yytype_(YY_NULLPTR) {}
  ~value_type() YY_NOEXCEPT { SKEL_EXPR(YY_ASSERT)(!yytype_); }
#else
  value_type() YY_NOEXCEPT : yystorage_() {}
#endif

#if YY_CPLUSPLUS >= 201103L
  template <typename T, typename... Arguments>
  T& emplace(Arguments&&... yyarguments) {
    return yybuilt_(::new (yyroom_<T>()) T(std::forward<Arguments>(yyarguments)...));
  }
#else
  template <typename T>
  T& emplace() {
    return yybuilt_(::new (yyroom_<T>()) T());
  }
  template <typename T>
  T& emplace(const T& yyvalue) {
    return yybuilt_(::new (yyroom_<T>()) T(yyvalue));
  }
#endif

  /* The old names of emplace. */
  template <typename T>
  T& build() {
    return emplace<T>();
  }
  template <typename T>
  T& build(const T& yyvalue) {
    return emplace<T>(yyvalue);
  }

  template <typename T>
  T& as() YY_NOEXCEPT {
    return const_cast<T&>(static_cast<const self_type*>(this)->as<T>());
  }
  template <typename T>
  const T& as() const YY_NOEXCEPT {
#if SKEL_ASSERT
    SKEL_EXPR(YY_ASSERT)(yytype_ && *yytype_ == typeid(T));
#endif
    return *static_cast<const T*>(static_cast<const void*>(&yystorage_));
  }

  template <typename T>
  void swap(self_type& yyother) YY_NOEXCEPT {
    std::swap(as<T>(), yyother.as<T>());
  }

  /* This one must be empty, and the other is left empty. */
  template <typename T>
  void move(self_type& yyother) {
#if YY_CPLUSPLUS >= 201103L
    emplace<T>(std::move(yyother.as<T>()));
#else
    emplace<T>();
    swap<T>(yyother);
#endif
    yyother.destroy<T>();
  }

  template <typename T>
  void copy(const self_type& yyother) {
    emplace<T>(yyother.as<T>());
  }

  template <typename T>
  void destroy() {
    as<T>().~T();
#if SKEL_ASSERT
    yytype_ = YY_NULLPTR;
#endif
  }

 private:
  value_type(const self_type&);
  self_type& operator=(const self_type&);

  template <typename T>
  void* yyroom_() {
#if SKEL_ASSERT
    SKEL_EXPR(YY_ASSERT)(!yytype_ && sizeof(T) <= sizeof yystorage_);
#endif
    return &yystorage_;
  }

  template <typename T>
  T& yybuilt_(T* yyvalue) {
#if SKEL_ASSERT
    yytype_ = &typeid(T);
#endif
    return *yyvalue;
  }

  template <typename T>
  struct yyroom_for_ {
#if YY_CPLUSPLUS >= 201103L
    alignas(T) unsigned char yybytes[sizeof(T)];
#else
    union {
      unsigned char yybytes[sizeof(T)];
      long double yyaligned;
    };
#endif
  };

  union {
    yyroom_for_<int> yyat_least;
    SKEL_BLOCK(type_rooms)
  } yystorage_;
#if SKEL_ASSERT
  const std::type_info* yytype_;
#endif
};

#if defined __GNUC__ && !defined __clang__
#pragma GCC diagnostic pop
#endif

static void yymove_value_(int yykind, value_type& yyto, value_type& yyfrom) {
  YY_USE(yyto);
  YY_USE(yyfrom);
  SKEL_BLOCK(move_by_kind)
}

#if !SKEL_GLR
/* This also runs the symbol's %destructor, which for a variant is part of every end of life. */
#endif
#if SKEL_LOCATIONS
static void yydestroy_value_(int yykind, value_type& yyvalue, location_type& yylocation) {
  YY_USE(yylocation);
#else
static void yydestroy_value_(int yykind, value_type& yyvalue) {
#endif
  YY_USE(yyvalue);
#if !SKEL_GLR
  SKEL_BLOCK(destructors)
#endif
  SKEL_BLOCK(destroy_by_kind)
}
