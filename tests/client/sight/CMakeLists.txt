pataphysic_test(sight LABEL unit SOURCES child_test.cpp sight_test.cpp LIBRARIES pataphysic::sight)
