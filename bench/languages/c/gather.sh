#!/bin/sh
# One translation unit, so that no header appears twice: the Duktape interpreter, several stb
# libraries and the C library's headers, preprocessed with their comments kept.
set -eu

{
  echo '#include "usr/share/duktape/duktape.c"'
  for library in image image_resize image_write truetype rect_pack sprintf ds dxt perlin hexwave; do
    echo "#define STB_${library}_IMPLEMENTATION" | sed 's/STB_.*/\U&/'
    echo "#include <stb/stb_$library.h>"
  done
  echo '#include <stb/stb_vorbis.h>'
  for header in dirent elf fcntl glob netdb pthread regex signal termios unistd wchar; do
    echo "#include <$header.h>"
  done
} | gcc -E -P -C -w -DSTBI_NO_SIMD -I usr/include -
