set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_VENDOR "The life maintainers")
# Debian's tools need an address. Whoever publishes a package gives a real one.
set(CPACK_PACKAGE_CONTACT "The life maintainers <nobody@life.invalid>" CACHE STRING "Who answers for the packages")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "fast, exact, headless simulator of Conway's Game of Life")
set(CPACK_PACKAGE_DESCRIPTION "Runs, checks and analyses patterns, from the command line or from C++.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/FinishPackages.cmake)

# The files of the libraries whose code is inside our programs. Their notices go into the packages.

get_directory_property(CPACK_LIFE_EMBEDDED DIRECTORY src DEFINITION embedded_libraries)

# life-mpi is a package of its own, so that life does not bring in MPI.
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_LIFE_PACKAGE_NAME life)
set(CPACK_DEBIAN_LIFE_PACKAGE_RECOMMENDS "libgmp-dev, zlib1g-dev, libpng-dev, libgif-dev, libutf8proc-dev, libmd-dev, libvterm-dev")
set(CPACK_DEBIAN_LIFE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
set(CPACK_DEBIAN_MPI_DESCRIPTION "Shares a large board, or a batch of patterns, among many machines.")
set(CPACK_DEBIAN_MPI_PACKAGE_NAME life-mpi)
set(CPACK_DEBIAN_MPI_PACKAGE_DEPENDS openmpi-bin)
include(CPack)
