# Script behind takin_embed_skeletons(): writes FILES into OUTPUT as string literals.

set(entries "")
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME name)
  file(READ ${path} text)
  string(APPEND entries "      {\"${name}\", R\"skeleton(${text})skeleton\"},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"emit/splicer.hpp\"

namespace ${NAMESPACE} {
std::span<const takin::Skeleton> skeletons() {
  static constexpr takin::Skeleton all[] = {
${entries}  };
  return all;
}
}
")
