# CPack runs this on the staged files. It gathers the notices of the embedded libraries from the
# system that they came from, and adds what Debian's policy asks for.

cmake_policy(VERSION 3.22)
execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/../scripts/libraries notices OUTPUT_VARIABLE notices RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "A library's notice is missing. Make packages on Debian or Ubuntu, from its libraries.")
endif()

function(finish package prefix)
  set(doc ${prefix}/share/doc/${package})
  file(WRITE ${doc}/copyright "Copyright ${CPACK_PACKAGE_VENDOR}.\n\n${notices}")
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
