# Debian keeps OpenCV's own CMake files in a package that brings all of OpenCV, and Java.
find_path(OPENCV_INCLUDE_DIR opencv2/face.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_path(OPENCV_CASCADE_DIR haarcascade_smile.xml PATH_SUFFIXES share/opencv4/haarcascades
          REQUIRED)
add_library(opencv INTERFACE IMPORTED GLOBAL)
target_include_directories(opencv INTERFACE ${OPENCV_INCLUDE_DIR})
foreach(module aruco calib3d core face imgcodecs imgproc objdetect videoio)
  find_library(OPENCV_${module} opencv_${module} REQUIRED)
  target_link_libraries(opencv INTERFACE ${OPENCV_${module}})
endforeach()

pataphysic_program(pataphysic-camera
  SOURCES enrolling.cpp faces.cpp footage.cpp gallery.cpp main.cpp marker.cpp watching.cpp
  LIBRARIES opencv pataphysic::files pataphysic::sight pataphysic::text CLI11::CLI11
            nlohmann_json::nlohmann_json)
target_compile_definitions(pataphysic-camera PRIVATE PATAPHYSIC_CASCADES="${OPENCV_CASCADE_DIR}")
