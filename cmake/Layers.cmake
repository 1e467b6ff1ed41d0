# A layer is one folder and one library. Its headers are included as "pataphysic/<layer>/x.hpp",
# through an include folder that holds that layer alone, so that reaching for a layer which is
# not a dependency fails to compile.
#
#   pataphysic_layer(<name> SOURCES <file>... [PUBLIC <library>...] [PRIVATE <library>...])
function(pataphysic_layer name)
  cmake_parse_arguments(ARG "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
  set(include_dir ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${include_dir}/pataphysic)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_dir}/pataphysic/${name} SYMBOLIC)

  add_library(pataphysic_${name} STATIC ${ARG_SOURCES})
  add_library(pataphysic::${name} ALIAS pataphysic_${name})
  target_include_directories(pataphysic_${name} PUBLIC $<BUILD_INTERFACE:${include_dir}>)
  target_compile_options(pataphysic_${name} PRIVATE ${PATAPHYSIC_WARNINGS})
  target_link_libraries(pataphysic_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()

#   pataphysic_program(<name> SOURCES <file>... LIBRARIES <library>...)
function(pataphysic_program name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name} ${ARG_SOURCES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  target_compile_options(${name} PRIVATE ${PATAPHYSIC_WARNINGS})
  target_link_libraries(${name} PRIVATE ${ARG_LIBRARIES})
endfunction()
