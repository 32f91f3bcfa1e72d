# Writes a source file that holds the page of `-f html`, with its style and script in place.
function(life_embed_page output)
  foreach(kind html css js)
    set(path ${PROJECT_SOURCE_DIR}/src/pictures/page/page.${kind})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} ${kind})
  endforeach()
  string(REPLACE "/*STYLE*/" "${css}" html "${html}")
  string(REPLACE "/*SCRIPT*/" "${js}" html "${html}")
  string(REPLACE "/*DATA*/" ")page\";\nconst std::string_view life::kPageTail = R\"page(" html "${html}")
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT
       "#include \"pictures/page.hpp\"\n\nconst std::string_view life::kPageHead = R\"page(@html@)page\";\n")
endfunction()
