# OpenCV's own CMake package comes only with libopencv-dev, which brings in every module.
find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4)
find_library(OPENCV_CORE_LIBRARY opencv_core)
find_library(OPENCV_IMGPROC_LIBRARY opencv_imgproc)
if(NOT OPENCV_INCLUDE_DIR OR NOT OPENCV_CORE_LIBRARY OR NOT OPENCV_IMGPROC_LIBRARY
   OR NOT EXISTS ${Boost_INCLUDE_DIRS}/boost/graph/breadth_first_search.hpp)
  message(STATUS "gridfront-peers is not built: it needs libopencv-imgproc-dev and libboost-graph-dev")
  return()
endif()

gridfront_add_library(peers EXCLUDE "^main\\.cpp$")
gridfront_steady_code_placement(gridfront_peers PRIVATE)
target_include_directories(gridfront_peers SYSTEM PRIVATE ${OPENCV_INCLUDE_DIR})
target_link_libraries(gridfront_peers
  PUBLIC gridfront::kernels
  PRIVATE gridfront::variants gridfront::generators
          ${OPENCV_IMGPROC_LIBRARY} ${OPENCV_CORE_LIBRARY} Boost::headers OpenMP::OpenMP_CXX)

add_executable(gridfront-peers main.cpp)
gridfront_configure_target(gridfront-peers)
target_link_libraries(gridfront-peers PRIVATE gridfront::peers gridfront::gridfront)
set_target_properties(gridfront-peers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
