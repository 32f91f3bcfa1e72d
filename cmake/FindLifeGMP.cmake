# GMP ships no CMake package. Defines life::gmp.
find_path(LifeGMP_INCLUDE_DIR gmpxx.h)
find_library(LifeGMP_LIBRARY gmp)
find_library(LifeGMP_CXX_LIBRARY gmpxx)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LifeGMP
  REQUIRED_VARS LifeGMP_LIBRARY LifeGMP_CXX_LIBRARY LifeGMP_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "Install GMP with its C++ header (Debian: libgmp-dev).")

if(LifeGMP_FOUND AND NOT TARGET life::gmp)
  add_library(life::gmp INTERFACE IMPORTED GLOBAL)
  target_include_directories(life::gmp INTERFACE ${LifeGMP_INCLUDE_DIR})
  target_link_libraries(life::gmp INTERFACE ${LifeGMP_CXX_LIBRARY} ${LifeGMP_LIBRARY})
endif()
