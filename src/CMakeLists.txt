find_package(Threads REQUIRED)
set(linked_libraries png zlib gif utf8proc md vterm cadical)
set(header_libraries fmt json cereal robin_map utfcpp)
if(LIFE_BUILD_COMMAND)
  set(command_libraries cli11 ncurses)
endif()
# In one call, so that one message names all that are missing.
find_package(LifeLibraries REQUIRED gmp ${linked_libraries} ${header_libraries} ${command_libraries})
list(TRANSFORM linked_libraries PREPEND life:: OUTPUT_VARIABLE linked_targets)
list(TRANSFORM header_libraries PREPEND life:: OUTPUT_VARIABLE header_targets)

# How all of our own code is compiled. None of it reaches those who link the library.
add_library(life_settings INTERFACE)
target_include_directories(life_settings INTERFACE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(life_settings INTERFACE ZLIB_CONST FMT_HEADER_ONLY=1)
if(LIFE_SANITIZE)
  target_compile_definitions(life_settings INTERFACE LIFE_SANITIZED)
endif()
target_compile_options(life_settings INTERFACE -ffunction-sections -fdata-sections -fvisibility-inlines-hidden)
target_link_libraries(life_settings INTERFACE life::gmp ${header_targets} Threads::Threads)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT LIFE_POSIX)
  set(platform linux)
else()
  set(platform posix)
endif()
if(APPLE)
  set(drop_unused LINKER:-dead_strip)
else()
  set(drop_unused LINKER:--as-needed,--gc-sections)
endif()
set(warnings -Wall -Wextra -Wconversion $<$<BOOL:${LIFE_STRICT}>:-Werror>)

# One target a folder. scripts/lint checks that includes follow the arrows in docs/architecture.md.
function(life_add_part folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|avx2|avx512|avx512vl|linux|posix)\\.cpp$")
  string(MAKE_C_IDENTIFIER life_${folder} target)
  add_library(${target} OBJECT ${sources})
  target_link_libraries(${target} PRIVATE life_settings ${ARGN})
  target_compile_options(${target} PRIVATE ${warnings})
endfunction()

add_library(life STATIC)
add_library(life::life ALIAS life)
foreach(folder base io rules pattern kernels engines pictures formats analysis search verify jobs)
  life_add_part(${folder} ${linked_targets})
  target_sources(life PRIVATE $<TARGET_OBJECTS:life_${folder}>)
endforeach()
target_compile_features(life PUBLIC cxx_std_20)
target_include_directories(life PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                       $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(life PUBLIC life::gmp PRIVATE Threads::Threads ${linked_targets})

target_compile_definitions(life_base PRIVATE LIFE_VERSION="${PROJECT_VERSION}")
target_sources(life_base PRIVATE base/platform/${platform}.cpp)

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

if(LIFE_BUILD_PYTHON)
  add_subdirectory(python)
endif()
if(NOT LIFE_BUILD_COMMAND)
  return()
endif()

life_add_part(apps/life life::cli11 life::ncurses)
# These files' macros, templates and operators are kept from the rest of the folder.
set_source_files_properties(apps/life/allocation.cpp apps/life/arguments.cpp apps/life/play/terminal.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

function(life_add_program target name main)
  add_executable(${target} ${main})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name})
  target_link_libraries(${target} PRIVATE life_settings life ${ARGN})
  target_compile_options(${target} PRIVATE ${warnings})
  target_link_options(${target} PRIVATE ${drop_unused})
  if(LIFE_FULLY_STATIC)
    set_target_properties(${target} PROPERTIES LIFE_STATIC_LIBRARIES "gmp;ncurses;${linked_libraries}")
    target_link_options(${target} PRIVATE -static -s)
  elseif(LIFE_PREFER_STATIC AND NOT LIFE_SANITIZE AND NOT APPLE)
    # Each shared library adds about a tenth to a short run. GMP stays shared, as its licence prefers.
    set_target_properties(${target} PROPERTIES LIFE_STATIC_LIBRARIES "ncurses;${linked_libraries}")
    target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc)
  endif()
endfunction()

life_add_program(life_command life apps/life/main.cpp life_apps_life)

if(SKBUILD)
  install(TARGETS life_command DESTINATION ${SKBUILD_SCRIPTS_DIR})
elseif(NOT LIFE_SANITIZE AND NOT LIFE_FULLY_STATIC AND NOT CMAKE_CROSSCOMPILING)
  life_add_program(life_docgen life-docgen "apps/docgen/main.cpp;apps/life/interface.cpp;apps/life/options.cpp")
  add_custom_command(OUTPUT life.1 life-mpi.1 life.bash _life life.fish COMMAND life_docgen DEPENDS life_docgen)
  add_custom_target(life_manual ALL DEPENDS life.1)

  # A program of its own, so that life never loads MPI.
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI COMPONENTS CXX)
  if(MPI_FOUND)
    life_add_part(apps/life-mpi MPI::MPI_CXX)
    life_add_program(life_mpi_command life-mpi apps/life-mpi/main.cpp life_apps_life_mpi life_apps_life)
  endif()
endif()
