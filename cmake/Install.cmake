# A relocatable install: the programs, the public headers, the libraries and find_package(gridfront).

include(CMakePackageConfigHelpers)

add_custom_target(programs)  # builds what is installed, without the tests
foreach(program IN ITEMS gridfront gridfront-mpi gridfront-peers)
  if(TARGET ${program})
    add_dependencies(programs ${program})
    install(TARGETS ${program})
  endif()
endforeach()

install(TARGETS gridfront_all EXPORT gridfront)
foreach(layer IN ITEMS base kernels variants generators formats bench cli)
  install(TARGETS gridfront_${layer} EXPORT gridfront)
  if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${layer}/include)
    install(DIRECTORY ${layer}/include/ TYPE INCLUDE)
  endif()
endforeach()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gridfront)
install(EXPORT gridfront NAMESPACE gridfront:: FILE gridfront-targets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(gridfront-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/gridfront-config.cmake cmake/gridfront-commit.cmake cmake/gridfront-dependencies.cmake
              ${PROJECT_BINARY_DIR}/gridfront-config-version.cmake
        DESTINATION ${package_dir})

install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs examples TYPE DOC USE_SOURCE_PERMISSIONS PATTERN build EXCLUDE)
