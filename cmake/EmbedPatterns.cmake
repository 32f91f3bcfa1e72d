# Writes a source file that holds every file of patterns/, sorted by name.
function(life_embed_patterns output)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/patterns/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(entries "")
  foreach(path IN LISTS files)
    cmake_path(GET path STEM name)
    cmake_path(GET path FILENAME file)
    file(READ ${path} text)
    string(APPEND entries "      {\"${name}\", \"${file}\", R\"pattern(${text})pattern\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include <algorithm>

#include "life/read.hpp"

const std::vector<life::BuiltIn>& life::built_ins() {
  static const std::vector<BuiltIn> sorted = [] {
    std::vector<BuiltIn> patterns{
@entries@    };
    std::ranges::sort(patterns, {}, &BuiltIn::name);
    return patterns;
  }();
  return sorted;
}
]])
endfunction()
