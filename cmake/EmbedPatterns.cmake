# Sets `definition` to a C++ function that returns the given files, sorted by name.
function(life_list_patterns function)
  set(entries "")
  foreach(path IN LISTS ARGN)
    cmake_path(GET path STEM name)
    cmake_path(GET path FILENAME file)
    file(READ ${path} text)
    string(APPEND entries "      {\"${name}\", \"${file}\", R\"pattern(${text})pattern\"},\n")
  endforeach()
  string(CONFIGURE [[
const std::vector<life::BuiltIn>& life::@function@() {
  static const std::vector<BuiltIn> sorted = [] {
    std::vector<BuiltIn> patterns{
@entries@    };
    std::ranges::sort(patterns, {}, &BuiltIn::name);
    return patterns;
  }();
  return sorted;
}
]] definition @ONLY)
  set(definition "${definition}" PARENT_SCOPE)
endfunction()

# Writes a source file that holds every file of patterns/. Those in wide/ have more states or a wider range.
function(life_embed_patterns output)
  file(GLOB life_like CONFIGURE_DEPENDS LIST_DIRECTORIES false ${PROJECT_SOURCE_DIR}/patterns/*)
  file(GLOB wide CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/patterns/wide/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${life_like} ${wide})
  life_list_patterns(built_ins ${life_like})
  set(some "${definition}")
  life_list_patterns(all_built_ins ${life_like} ${wide})
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT "#include <algorithm>\n\n#include \"life/read.hpp\"\n\n@some@\n@definition@")
endfunction()
