add_library(test_studio STATIC studio.cpp)
target_compile_options(test_studio PRIVATE ${PATAPHYSIC_WARNINGS})
target_link_libraries(test_studio PUBLIC opencv pataphysic::sight test_support)
add_dependencies(test_studio pataphysic-camera)

pataphysic_test(camera LABEL camera SOURCES detectors_test.cpp gallery_test.cpp senses_test.cpp
                LIBRARIES test_desktop test_studio)
target_compile_definitions(test_camera PRIVATE RELEASES="${PROJECT_SOURCE_DIR}/tests/releases")
pataphysic_test(speech LABEL camera SOURCES speech_test.cpp
                LIBRARIES test_desktop pataphysic::render pataphysic::speech)
