# Debian's libvterm ships no CMake package. Defines life::vterm.
find_path(LifeVterm_INCLUDE_DIR vterm.h)
find_library(LifeVterm_LIBRARY vterm)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LifeVterm
  REQUIRED_VARS LifeVterm_LIBRARY LifeVterm_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "Install libvterm (Debian: libvterm-dev).")

if(LifeVterm_FOUND AND NOT TARGET life::vterm)
  add_library(life::vterm INTERFACE IMPORTED GLOBAL)
  target_include_directories(life::vterm INTERFACE ${LifeVterm_INCLUDE_DIR})
  target_link_libraries(life::vterm INTERFACE ${LifeVterm_LIBRARY})
endif()
