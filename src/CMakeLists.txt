find_package(Threads REQUIRED)
find_package(LifeGMP REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PNG REQUIRED)
find_package(GIF 5 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

# How all of our own code is compiled. None of it reaches those who link the library.
add_library(life_settings INTERFACE)
target_include_directories(life_settings INTERFACE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(life_settings INTERFACE ZLIB_CONST)
target_compile_options(life_settings INTERFACE -ffunction-sections -fdata-sections -fvisibility-inlines-hidden)
# The hot loops are vectorised by hand, so -O3 would only lengthen the build.
target_compile_options(life_settings INTERFACE $<$<CONFIG:Release>:-O2>)
target_link_libraries(life_settings INTERFACE life::gmp fmt::fmt-header-only Threads::Threads)

# One target a folder. scripts/lint checks that includes follow the arrows in docs/architecture.md.
function(life_add_part name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|avx2)\\.cpp$")
  add_library(life_${name} OBJECT ${sources})
  target_link_libraries(life_${name} PRIVATE life_settings ${ARGN})
  target_compile_options(life_${name} PRIVATE -Wall -Wextra -Wconversion $<$<BOOL:${LIFE_STRICT}>:-Werror>)
endfunction()

life_add_part(core)
set_source_files_properties(core/version.cpp PROPERTIES COMPILE_DEFINITIONS LIFE_VERSION="${PROJECT_VERSION}")

life_add_part(kernels)
# Kernels are optimised in every kind of build: unoptimised, they would leave copies of standard
# inline functions that the linker might use outside the AVX2 path. The ABI warning is about
# passing vectors between files, which never happens.
target_compile_options(life_kernels PRIVATE -O2 -Wno-psabi)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_sources(life_kernels PRIVATE kernels/avx2.cpp)
  set_source_files_properties(kernels/avx2.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
endif()

life_add_part(engines)
life_add_part(formats ZLIB::ZLIB PNG::PNG GIF::GIF nlohmann_json::nlohmann_json)
include(EmbedPatterns)
life_embed_patterns(${CMAKE_CURRENT_BINARY_DIR}/built_ins.cpp)
target_sources(life_formats PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/built_ins.cpp)
life_add_part(run ZLIB::ZLIB)
life_add_part(analysis)
life_add_part(verify)

add_library(life STATIC)
add_library(life::life ALIAS life)
foreach(part core kernels engines formats run analysis verify)
  target_sources(life PRIVATE $<TARGET_OBJECTS:life_${part}>)
endforeach()
target_compile_features(life PUBLIC cxx_std_20)
target_include_directories(life PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                       $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(life PUBLIC life::gmp PRIVATE Threads::Threads ZLIB::ZLIB PNG::PNG GIF::GIF)

if(NOT LIFE_BUILD_COMMAND)
  return()
endif()

find_package(CLI11 REQUIRED)
life_add_part(cli CLI11::CLI11)

function(life_add_program target name main)
  add_executable(${target} ${main})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name})
  target_link_libraries(${target} PRIVATE life_settings life_cli life ${ARGN})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion $<$<BOOL:${LIFE_STRICT}>:-Werror>)
  # Each shared library costs a short run about a tenth of its time, and libstdc++ half.
  target_link_options(${target} PRIVATE -Wl,--as-needed,--gc-sections)
  if(NOT LIFE_SANITIZE)
    target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc)
  endif()
endfunction()

life_add_program(life_command life cli/main.cpp)
