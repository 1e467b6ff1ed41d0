pataphysic_layer(child SOURCES child.cpp PRIVATE pataphysic::files)
