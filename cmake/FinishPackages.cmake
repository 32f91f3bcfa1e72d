# CPack runs this on the staged files. It gathers the notices of the embedded libraries from the
# system that they came from, and adds what Debian's policy asks for.

cmake_policy(VERSION 3.22)
set(notices "")
set(packages "")
foreach(library IN LISTS CPACK_LIFE_EMBEDDED)
  file(REAL_PATH ${library} real)
  # Where /lib is a link into /usr, dpkg may know a file by either name.
  string(REGEX REPLACE "^/usr" "" alias ${real})
  execute_process(COMMAND dpkg-query --search ${real} ${alias} OUTPUT_VARIABLE owner ERROR_QUIET)
  string(REGEX MATCH "^[^:,]+" owner "${owner}")
  if(NOT EXISTS /usr/share/doc/${owner}/copyright)
    message(FATAL_ERROR "No Debian package has a notice for ${library}, which the programs embed. "
                        "Make packages on Debian or Ubuntu, from its libraries.")
  endif()
  if(NOT owner IN_LIST packages)
    list(APPEND packages ${owner})
    file(READ /usr/share/doc/${owner}/copyright notice)
    string(APPEND notices "\n==== ${owner} ====\n\n${notice}")
  endif()
endforeach()



function(finish package prefix)
  set(doc ${prefix}/share/doc/${package})
  file(WRITE ${doc}/copyright
       "Copyright ${CPACK_PACKAGE_VENDOR}.\n\nThe programs embed the libraries below, under their own terms.\n${notices}")
  if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
  endif()
  execute_process(COMMAND date -Ru OUTPUT_VARIABLE date OUTPUT_STRIP_TRAILING_WHITESPACE)
  file(WRITE ${doc}/changelog "${package} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
       "  * Version ${CPACK_PACKAGE_VERSION}. The manual's upgrading.md lists what was corrected.\n\n"
       " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
  file(WRITE ${prefix}/share/lintian/overrides/${package}
       "# Linked statically on purpose, for a faster start. LIFE_PREFER_STATIC=OFF links them shared.\n"
       "${package}: embedded-library\n")
  file(GLOB pages ${prefix}/share/man/man1/*.1)
  execute_process(COMMAND gzip -9nf ${doc}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

set(stage ${CPACK_TEMPORARY_INSTALL_DIRECTORY})
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  finish(life ${stage})
  return()
endif()
finish(life ${stage}/life/usr)
if(EXISTS ${stage}/mpi)
  finish(life-mpi ${stage}/mpi/usr)
endif()
