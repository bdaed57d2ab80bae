find_package(fmt REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gridfront-mpi ${sources})
gridfront_configure_target(gridfront-mpi)
target_link_libraries(gridfront-mpi PRIVATE gridfront::bench gridfront::cli fmt::fmt MPI::MPI_CXX)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS GRIDFRONT_VERSION="${PROJECT_VERSION}")
set_target_properties(gridfront-mpi PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
