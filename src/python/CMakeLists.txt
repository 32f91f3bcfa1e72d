find_package(Python 3.10 COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
if(NOT Python_FOUND)
  message(FATAL_ERROR "The module needs Python 3.10 or later, with its headers. Install them with this line, and try again:\n"
                      "  sudo apt-get install python3-dev\n")
endif()
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

set(CMAKE_UNITY_BUILD OFF) # for nanobind's own sources
nanobind_add_module(life_python STABLE_ABI NB_SUPPRESS_WARNINGS arrays.cpp call.cpp frames.cpp module.cpp verbs.cpp)
# The build folder holds the whole package, for the tests.
set(package ${PROJECT_BINARY_DIR}/python/life)
set_target_properties(life_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package} UNITY_BUILD ON)
file(GLOB files CONFIGURE_DEPENDS life/*)
file(MAKE_DIRECTORY ${package})
foreach(path IN LISTS files)
  cmake_path(GET path FILENAME name)
  file(CREATE_LINK ${path} ${package}/${name} SYMBOLIC)
endforeach()

target_include_directories(life_python PRIVATE ..)
target_compile_options(life_python PRIVATE ${warnings})
target_link_libraries(life_python PRIVATE life)
target_link_options(life_python PRIVATE ${drop_unused} $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)

if(SKBUILD)
  install(TARGETS life_python DESTINATION life)
endif()
# scripts/release gives a wheel the fully static command, and the notices.
if(LIFE_WHEEL_COMMAND)
  install(PROGRAMS ${LIFE_WHEEL_COMMAND} DESTINATION ${SKBUILD_SCRIPTS_DIR} RENAME life)
  install(FILES ${LIFE_WHEEL_NOTICES} DESTINATION ${SKBUILD_METADATA_DIR}/licenses)
endif()
