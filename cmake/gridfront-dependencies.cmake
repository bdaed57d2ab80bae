# Finds what the libraries link, both for this build and for find_package(gridfront).
# Whatever is missing is gathered in `gridfront_missing`, as one message that names the Debian packages.

set(gridfront_missing "")

# gridfront_find(DEBIAN_PACKAGE NAME [find_package's arguments])
macro(gridfront_find debian_package name)
  find_package(${name} ${ARGN} QUIET)
  if(NOT ${name}_FOUND)
    string(APPEND gridfront_missing " ${name} was not found. On Debian: apt-get install ${debian_package}\n")
  endif()
endmacro()

gridfront_find(libbenchmark-dev benchmark)
gridfront_find(libfmt-dev fmt)
gridfront_find(libgif-dev GIF 5.1)
gridfront_find(libhwy-dev hwy)
gridfront_find(libc6-dev Iconv)
gridfront_find(libomp-dev OpenMP COMPONENTS CXX)  # g++ brings its own
gridfront_find(libpng-dev PNG)
gridfront_find(libtbb-dev TBB)
gridfront_find(libc6-dev Threads)
gridfront_find(libtomlplusplus-dev tomlplusplus)
