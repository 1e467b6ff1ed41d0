pataphysic_test(sight LABEL unit SOURCES chair_test.cpp child_test.cpp sight_test.cpp
                LIBRARIES pataphysic::sight)
