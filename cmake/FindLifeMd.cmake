# Debian's libmd ships no CMake package. Defines life::md.
find_path(LifeMd_INCLUDE_DIR sha2.h)
find_library(LifeMd_LIBRARY md)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LifeMd
  REQUIRED_VARS LifeMd_LIBRARY LifeMd_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "Install libmd (Debian: libmd-dev).")

if(LifeMd_FOUND AND NOT TARGET life::md)
  add_library(life::md INTERFACE IMPORTED GLOBAL)
  target_include_directories(life::md INTERFACE ${LifeMd_INCLUDE_DIR})
  target_link_libraries(life::md INTERFACE ${LifeMd_LIBRARY})
endif()
