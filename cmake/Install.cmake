# What `cmake --install` lays out, by component. Programs look for ../share/pataphysic from their
# own folder, so bin/ and share/ are fixed, and an installation can be moved.
include(GNUInstallDirs)

install(TARGETS pataphysic-server pataphysic-bot pataphysic-lab DESTINATION bin COMPONENT server)

install(DIRECTORY data DESTINATION share/pataphysic COMPONENT data)
install(FILES README.md DESTINATION share/doc/pataphysic COMPONENT data)
install(DIRECTORY docs DESTINATION share/doc/pataphysic COMPONENT data)

install(FILES LICENSE DESTINATION share/doc/pataphysic-server RENAME copyright COMPONENT server)
install(FILES LICENSE DESTINATION share/doc/pataphysic-data RENAME copyright COMPONENT data)

if(PATAPHYSIC_CLIENT)
  install(TARGETS pataphysic DESTINATION bin COMPONENT client)
  install(DIRECTORY ${PATAPHYSIC_RESOURCES}/fonts DESTINATION share/pataphysic COMPONENT client)
  install(DIRECTORY ${PATAPHYSIC_RESOURCES}/ipip-items DESTINATION share/pataphysic
          COMPONENT client PATTERN LICENSE EXCLUDE PATTERN sha256 EXCLUDE)
  install(FILES packaging/pataphysic.desktop DESTINATION share/applications COMPONENT client)
  install(FILES packaging/pataphysic.svg DESTINATION share/icons/hicolor/scalable/apps
          COMPONENT client)

  file(READ LICENSE own_licence)
  file(READ ${PATAPHYSIC_RESOURCES}/ipip-items/LICENSE wording_licence)
  configure_file(packaging/client-copyright.in packaging/client/copyright @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/packaging/client/copyright DESTINATION share/doc/pataphysic
          COMPONENT client)
endif()

if(PATAPHYSIC_CAMERA)
  install(TARGETS pataphysic-camera DESTINATION bin COMPONENT camera)
  install(FILES LICENSE DESTINATION share/doc/pataphysic-camera RENAME copyright COMPONENT camera)
endif()

# These belong to the system and lie outside any prefix, so they are installed only when asked for.
install(FILES packaging/server.toml DESTINATION /etc/pataphysic COMPONENT service EXCLUDE_FROM_ALL)
install(FILES packaging/pataphysic-server.service DESTINATION /lib/systemd/system
        COMPONENT service EXCLUDE_FROM_ALL)

include(${CMAKE_CURRENT_LIST_DIR}/MindPackage.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/DebianPackages.cmake)
