# Debian's utf8proc ships no CMake package. Defines life::utf8proc.
find_path(LifeUtf8proc_INCLUDE_DIR utf8proc.h)
find_library(LifeUtf8proc_LIBRARY utf8proc)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LifeUtf8proc
  REQUIRED_VARS LifeUtf8proc_LIBRARY LifeUtf8proc_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "Install utf8proc (Debian: libutf8proc-dev).")

if(LifeUtf8proc_FOUND AND NOT TARGET life::utf8proc)
  add_library(life::utf8proc INTERFACE IMPORTED GLOBAL)
  target_include_directories(life::utf8proc INTERFACE ${LifeUtf8proc_INCLUDE_DIR})
  target_link_libraries(life::utf8proc INTERFACE ${LifeUtf8proc_LIBRARY})
endif()
