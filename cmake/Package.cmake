# The Debian package. dpkg-shlibdeps reads its dependencies from the programs themselves.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The gridfront authors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Solves three grid kernels with interchangeable serial, threaded and SIMD
variants, and turns a study file into checked timings, tables and figures.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gnuplot-nox | gnuplot")
if(TARGET gridfront-mpi)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS openmpi-bin)
endif()
# Only for building against the library: one for each line of gridfront-dependencies.cmake that needs a package.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "cmake, g++, libbenchmark-dev, libfmt-dev, libgif-dev, libhwy-dev, libpng-dev, libtbb-dev, libtomlplusplus-dev")

include(CPack)
