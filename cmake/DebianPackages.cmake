# The .deb packages that CPack makes from the components. scripts/package runs it.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME pataphysic)
set(CPACK_PACKAGE_CONTACT "The Pataphysic Institute contributors <maintainers@pataphysic.example>"
    CACHE STRING "The packages' maintainer")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SOURCE pataphysic)
# Empty, so that the first line of each description is its package's summary.
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")

set(debian ${PROJECT_SOURCE_DIR}/packaging/debian)
set(changelog ${PROJECT_BINARY_DIR}/packaging/changelog)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${debian}/changelog.in ${changelog} @ONLY)
execute_process(COMMAND gzip -9nf ${changelog} COMMAND_ERROR_IS_FATAL ANY)

# A package holds the component of its name, what Debian asks of every package, and any others.
#
#   pataphysic_deb(<component> <package name> [WITH <component>...] [<CPack field> <value>]...)
function(pataphysic_deb component name)
  set(fields ARCHITECTURE CONTROL_EXTRA DEPENDS SECTION SUGGESTS)
  cmake_parse_arguments(ARG "" "" "WITH;${fields}" ${ARGN})
  string(TOUPPER ${component} group)

  set(extras COMPONENT ${component}_debian EXCLUDE_FROM_ALL)
  install(FILES ${changelog}.gz DESTINATION share/doc/${name} ${extras})
  if(EXISTS ${debian}/${component}/lintian-overrides)
    install(FILES ${debian}/${component}/lintian-overrides DESTINATION share/lintian/overrides
            RENAME ${name} ${extras})
  endif()

  set(parts ${component} ${component}_debian ${ARG_WITH})
  set(CPACK_COMPONENTS_ALL ${CPACK_COMPONENTS_ALL} ${parts} PARENT_SCOPE)
  foreach(part IN LISTS parts)
    string(TOUPPER ${part} part)
    set(CPACK_COMPONENT_${part}_GROUP ${component} PARENT_SCOPE)
  endforeach()

  file(READ ${debian}/${component}/description description)
  set(CPACK_DEBIAN_${group}_DESCRIPTION "${description}" PARENT_SCOPE)
  set(CPACK_DEBIAN_${group}_PACKAGE_NAME ${name} PARENT_SCOPE)
  list(JOIN ARG_DEPENDS ", " ARG_DEPENDS)
  list(JOIN ARG_SUGGESTS ", " ARG_SUGGESTS)
  foreach(field IN LISTS fields)
    if(ARG_${field})
      set(CPACK_DEBIAN_${group}_PACKAGE_${field} "${ARG_${field}}" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

set(same_data "pataphysic-data (= ${PROJECT_VERSION})")
pataphysic_deb(data pataphysic-data ARCHITECTURE all)
pataphysic_deb(server pataphysic-server WITH service DEPENDS ${same_data} adduser
               CONTROL_EXTRA ${debian}/server/conffiles ${debian}/server/postinst
                             ${debian}/server/prerm ${debian}/server/postrm)
pataphysic_deb(mind libpataphysic-mind-dev SECTION libdevel
               DEPENDS libhwy-dev libtomlplusplus-dev)
if(PATAPHYSIC_CLIENT)
  pataphysic_deb(client pataphysic DEPENDS ${same_data} fonts-ebgaramond fonts-inter
                 SUGGESTS pataphysic-server pataphysic-camera espeak-ng)
endif()
if(PATAPHYSIC_CAMERA)
  pataphysic_deb(camera pataphysic-camera DEPENDS ${same_data} opencv-data)
endif()

include(CPack)
