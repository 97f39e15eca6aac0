// The default location type of C++ parsers, with the interface that bison's manual gives it.
SKEL_BLOCK(open_namespace)
/* A point in a file. Lines and columns count from 1, and never go below it. */
class position {
 public:
  typedef SKEL_EXPR(filename_type) filename_type;
  typedef int counter_type;

// Those of glr.cc have no constructors, so that a %union can hold them.
#if !SKEL_GLR_CC
  explicit position(filename_type* f = YY_NULLPTR, counter_type l = 1, counter_type c = 1)
      : filename(f), line(l), column(c) {}
#endif

  void initialize(filename_type* f = YY_NULLPTR, counter_type l = 1, counter_type c = 1) {
    filename = f;
    line = l;
    column = c;
  }

  void lines(counter_type count = 1) {
    if (count == 0) return;
    column = 1;
    line = line + count < 1 ? 1 : line + count;
  }

  void columns(counter_type count = 1) { column = column + count < 1 ? 1 : column + count; }

  filename_type* filename;
  counter_type line;
  counter_type column;
};

inline position& operator+=(position& point, position::counter_type width) {
  point.columns(width);
  return point;
}
inline position& operator-=(position& point, position::counter_type width) { return point += -width; }
inline position operator+(position point, position::counter_type width) { return point += width; }
inline position operator-(position point, position::counter_type width) { return point -= width; }

template <typename Char>
std::basic_ostream<Char>& operator<<(std::basic_ostream<Char>& stream, const position& point) {
  if (point.filename) stream << *point.filename << ':';
  return stream << point.line << '.' << point.column;
}

/* From `begin` up to, and not including, `end`. */
class location {
 public:
  typedef position::filename_type filename_type;
  typedef position::counter_type counter_type;

#if !SKEL_GLR_CC
  location(const position& b, const position& e) : begin(b), end(e) {}
  explicit location(const position& p = position()) : begin(p), end(p) {}
  explicit location(filename_type* f, counter_type l = 1, counter_type c = 1)
      : begin(f, l, c), end(f, l, c) {}
#endif

  void initialize(filename_type* f = YY_NULLPTR, counter_type l = 1, counter_type c = 1) {
    begin.initialize(f, l, c);
    end = begin;
  }

  void step() { begin = end; }
  void columns(counter_type count = 1) { end.columns(count); }
  void lines(counter_type count = 1) { end.lines(count); }

  position begin;
  position end;
};

inline location& operator+=(location& range, const location& last) {
  range.end = last.end;
  return range;
}
inline location& operator+=(location& range, location::counter_type width) {
  range.columns(width);
  return range;
}
inline location& operator-=(location& range, location::counter_type width) { return range += -width; }
inline location operator+(location range, const location& last) { return range += last; }
inline location operator+(location range, location::counter_type width) { return range += width; }
inline location operator-(location range, location::counter_type width) { return range -= width; }

#if SKEL_COMPARES_LOCATIONS
inline bool operator==(const position& left, const position& right) {
  return left.line == right.line && left.column == right.column &&
         (left.filename == right.filename ||
          (left.filename && right.filename && *left.filename == *right.filename));
}
inline bool operator!=(const position& left, const position& right) { return !(left == right); }
inline bool operator==(const location& left, const location& right) {
  return left.begin == right.begin && left.end == right.end;
}
inline bool operator!=(const location& left, const location& right) { return !(left == right); }
#endif

/* Leaves out what the end has in common with the beginning. */
template <typename Char>
std::basic_ostream<Char>& operator<<(std::basic_ostream<Char>& stream, const location& range) {
  const position& first = range.begin;
  const position& after = range.end;
  const position::counter_type last_column = after.column > 0 ? after.column - 1 : 0;
  stream << first;
  if (after.filename && (!first.filename || *first.filename != *after.filename)) {
    return stream << '-' << *after.filename << ':' << after.line << '.' << last_column;
  }
  if (first.line < after.line) return stream << '-' << after.line << '.' << last_column;
  if (first.column < last_column) stream << '-' << last_column;
  return stream;
}
SKEL_BLOCK(close_namespace)
