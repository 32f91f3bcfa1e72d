find_package(Threads REQUIRED)
find_package(LifeLibraries REQUIRED gmp)
# Each shared library adds about a tenth to a short run, so small ones are linked statically where
# that is possible. GMP stays shared, as its licence prefers.
if(PROJECT_IS_TOP_LEVEL AND LIFE_PREFER_STATIC)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a .so)
endif()
find_package(ZLIB REQUIRED)
find_package(PNG REQUIRED)
find_package(GIF 5 REQUIRED)
find_package(LifeLibraries REQUIRED utf8proc md vterm)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_path(ROBIN_MAP_INCLUDE_DIR tsl/robin_map.h REQUIRED)
find_path(CEREAL_INCLUDE_DIR cereal/cereal.hpp REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

# How all of our own code is compiled. None of it reaches those who link the library.
add_library(life_settings INTERFACE)
target_include_directories(life_settings INTERFACE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_include_directories(life_settings SYSTEM INTERFACE ${UTFCPP_INCLUDE_DIR} ${ROBIN_MAP_INCLUDE_DIR} ${CEREAL_INCLUDE_DIR})
target_compile_definitions(life_settings INTERFACE ZLIB_CONST)
if(LIFE_SANITIZE)
  target_compile_definitions(life_settings INTERFACE LIFE_SANITIZED)
endif()
target_compile_options(life_settings INTERFACE -ffunction-sections -fdata-sections -fvisibility-inlines-hidden)
target_link_libraries(life_settings INTERFACE life::gmp fmt::fmt-header-only Threads::Threads)
set(warnings -Wall -Wextra -Wconversion $<$<BOOL:${LIFE_STRICT}>:-Werror>)

# One target a folder. scripts/lint checks that includes follow the arrows in docs/architecture.md.
function(life_add_part folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|avx2|avx512|avx512vl)\\.cpp$")
  string(MAKE_C_IDENTIFIER life_${folder} target)
  add_library(${target} OBJECT ${sources})
  target_link_libraries(${target} PRIVATE life_settings ${ARGN})
  target_compile_options(${target} PRIVATE ${warnings})
endfunction()

add_library(life STATIC)
add_library(life::life ALIAS life)
foreach(folder base io rules pattern kernels engines pictures formats analysis verify jobs)
  life_add_part(${folder} life::utf8proc life::md life::vterm ZLIB::ZLIB PNG::PNG GIF::GIF nlohmann_json::nlohmann_json)
  target_sources(life PRIVATE $<TARGET_OBJECTS:life_${folder}>)
endforeach()
target_compile_features(life PUBLIC cxx_std_20)
target_include_directories(life PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                       $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(life PUBLIC life::gmp PRIVATE Threads::Threads life::utf8proc life::md life::vterm ZLIB::ZLIB PNG::PNG GIF::GIF)

target_compile_definitions(life_base PRIVATE LIFE_VERSION="${PROJECT_VERSION}")

set_target_properties(life_kernels PROPERTIES UNITY_BUILD OFF)
# Kernels are optimised in every kind of build: unoptimised, they would leave copies of standard
# inline functions that the linker might use on an older CPU. The ABI warning is about
# passing vectors between files, which never happens.
target_compile_options(life_kernels PRIVATE -O2 -fopenmp-simd -Wno-psabi)
if(LIFE_SANITIZE AND CMAKE_CXX_COMPILER_ID MATCHES Clang)
  target_compile_options(life_kernels PRIVATE -Wno-pass-failed) # a sanitizer's checks keep loops scalar
endif()
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_sources(life_kernels PRIVATE kernels/avx2.cpp kernels/avx512.cpp kernels/avx512vl.cpp)
  set_source_files_properties(kernels/avx2.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
  set_source_files_properties(kernels/avx512.cpp kernels/avx512vl.cpp PROPERTIES COMPILE_OPTIONS
                              "-mavx512vl;-mavx512bw;-mavx512vbmi;-mprfchw")
endif()

include(EmbedPatterns)
life_embed_patterns(${CMAKE_CURRENT_BINARY_DIR}/built_ins.cpp)
target_sources(life_formats PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/built_ins.cpp)

include(EmbedPage)
life_embed_page(${CMAKE_CURRENT_BINARY_DIR}/page.cpp)
target_sources(life_pictures PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page.cpp)

if(NOT LIFE_BUILD_COMMAND)
  return()
endif()

find_package(CLI11 REQUIRED)
find_path(CURSES_INCLUDE_DIR curses.h PATH_SUFFIXES ncursesw REQUIRED)
find_library(CURSES_LIBRARY ncursesw REQUIRED)
find_library(TERMINFO_LIBRARY NAMES tinfow tinfo ncursesw REQUIRED)
life_add_part(apps/life CLI11::CLI11 ${CURSES_LIBRARY} ${TERMINFO_LIBRARY})
target_include_directories(life_apps_life SYSTEM PRIVATE ${CURSES_INCLUDE_DIR})
# These files' macros, templates and operators are kept from the rest of the folder.
set_source_files_properties(apps/life/allocation.cpp apps/life/arguments.cpp apps/life/play/terminal.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

function(life_add_program target name main)
  add_executable(${target} ${main})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name})
  target_link_libraries(${target} PRIVATE life_settings life ${ARGN})
  target_compile_options(${target} PRIVATE ${warnings})
  target_link_options(${target} PRIVATE -Wl,--as-needed,--gc-sections)
  if(LIFE_PREFER_STATIC AND NOT LIFE_SANITIZE)
    target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc)
  endif()
endfunction()

life_add_program(life_command life apps/life/main.cpp life_apps_life)

if(NOT LIFE_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
  life_add_program(life_docgen life-docgen "apps/docgen/main.cpp;apps/life/interface.cpp;apps/life/options.cpp")
  add_custom_command(OUTPUT life.1 life-mpi.1 life.bash _life life.fish COMMAND life_docgen DEPENDS life_docgen)
  add_custom_target(life_manual ALL DEPENDS life.1)

  # A program of its own, so that life never loads MPI.
  set(CMAKE_FIND_LIBRARY_SUFFIXES .so .a)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI COMPONENTS CXX)
  if(MPI_FOUND)
    life_add_part(apps/life-mpi MPI::MPI_CXX)
    life_add_program(life_mpi_command life-mpi apps/life-mpi/main.cpp life_apps_life_mpi life_apps_life)
  endif()
endif()

# For the packages' notices: the header-only libraries, and those that were found as archives.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.a
                OUTPUT_VARIABLE cxx_runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
set(embedded_libraries ${ZLIB_LIBRARIES} ${PNG_LIBRARIES} ${GIF_LIBRARIES} ${Life_utf8proc_LIBRARY} ${Life_md_LIBRARY} ${Life_vterm_LIBRARY}
                       ${CURSES_LIBRARY} ${TERMINFO_LIBRARY} ${cxx_runtime})
list(FILTER embedded_libraries INCLUDE REGEX "\\.a$")
list(APPEND embedded_libraries ${fmt_CONFIG} ${nlohmann_json_CONFIG} ${CLI11_CONFIG} ${UTFCPP_INCLUDE_DIR}/utf8.h
                               ${ROBIN_MAP_INCLUDE_DIR}/tsl/robin_map.h ${CEREAL_INCLUDE_DIR}/cereal/cereal.hpp)
