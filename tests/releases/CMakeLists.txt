pataphysic_test(releases LABEL e2e SOURCES version_1_test.cpp
                LIBRARIES test_support pataphysic::lab pataphysic::settings
                PROGRAMS pataphysic-server pataphysic-bot pataphysic-lab)
target_compile_definitions(test_releases PRIVATE RELEASES="${CMAKE_CURRENT_SOURCE_DIR}")
