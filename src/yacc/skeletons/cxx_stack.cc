// The stack of a C++ parser. Every slot stays constructed; a variant in it lives only while the slot is in
// use.
struct yyslot_t {
  yy_state_t state;
  SKEL_EXPR(parser)::value_type value;
#if SKEL_LOCATIONS
  SKEL_EXPR(parser)::location_type location;
#endif
};

class yystack_t {
 public:
  yystack_t() : yybottom(yyinitial_), yylast(yyinitial_ + yyinitial_size - 1) {}
  ~yystack_t() {
    if (yybottom != yyinitial_) delete[] yybottom;
  }

  /* Returns the new place of the top. */
  yyslot_t* yygrow(yyslot_t* yytop) {
    const ptrdiff_t yydepth = yytop - yybottom;
    yyslot_t* const yylarger = new yyslot_t[static_cast<size_t>(2 * (yydepth + 1))];
    for (ptrdiff_t yyindex = 0; yyindex <= yydepth; ++yyindex) {
      yyslot_t& yyold = yybottom[yyindex];
      yylarger[yyindex].state = yyold.state;
#if SKEL_VARIANT
      if (yyindex > 0)
        SKEL_EXPR(parser)::yymove_value_(yystate_symbol[yyold.state], yylarger[yyindex].value, yyold.value);
#else
      yylarger[yyindex].value = YY_MOVE(yyold.value);
#endif
#if SKEL_LOCATIONS
      yylarger[yyindex].location = YY_MOVE(yyold.location);
#endif
    }
    if (yybottom != yyinitial_) delete[] yybottom;
    yybottom = yylarger;
    yylast = yylarger + 2 * yydepth + 1;
    return yylarger + yydepth;
  }

  yyslot_t* yybottom;
  yyslot_t* yylast;

 private:
  yystack_t(const yystack_t&);
  yystack_t& operator=(const yystack_t&);

  enum { yyinitial_size = 32 };
  yyslot_t yyinitial_[yyinitial_size];
};

/* Users' macros index `yystack_` from the top down. */
struct yystack_view_t {
  explicit yystack_view_t(yyslot_t* yyslot) : yytop(yyslot) {}
  yyslot_t& operator[](ptrdiff_t yydepth) const { return yytop[-yydepth]; }
  yyslot_t* yytop;
};

#define YY_STATES_TYPE const yyslot_t*
#define YY_STATE_IN(Slot) ((Slot)->state)
