# The build tree is laid out as an installation is: programs in bin/ find what they read in
# share/pataphysic/.
set(PATAPHYSIC_RESOURCES ${PROJECT_BINARY_DIR}/share/pataphysic)
file(MAKE_DIRECTORY ${PATAPHYSIC_RESOURCES})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PATAPHYSIC_RESOURCES}/data SYMBOLIC)
