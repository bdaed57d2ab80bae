#include "npy_io.hpp"

#include <unistd.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <memory>

#include "io/byte_source.hpp"
#include "wording/text.hpp"

namespace gridfront::mpi {
namespace {

// Writes part of a file through MPI-IO. The part at offset 0 creates the file.
// Each rank opens the file for itself, so that one which fails leaves no other waiting in a collective call.
// Errors call the file `name`.
void write_at(const std::string& path, const std::string& name, std::int64_t offset,
              std::span<const std::byte> bytes) {
  const auto failure = [&](const char* cause) {
    return EnvironmentError("cannot write " + name + ": " + cause);
  };
  const auto check = [&](int code) {
    if (code == MPI_SUCCESS) return;
    std::array<char, MPI_MAX_ERROR_STRING> text{};
    int length = 0;
    MPI_Error_string(code, text.data(), &length);
    throw failure(text.data());
  };
  const int mode = MPI_MODE_WRONLY | (offset == 0 ? MPI_MODE_CREATE : 0);
  MPI_File file = MPI_FILE_NULL;
  check(MPI_File_open(MPI_COMM_SELF, path.c_str(), mode, MPI_INFO_NULL, &file));
  const std::unique_ptr<MPI_File, int (*)(MPI_File*)> closer(&file, MPI_File_close);
  in_pieces(bytes.size(), [&](std::size_t done, int count) {
    MPI_Status status;
    check(MPI_File_write_at(file, offset + static_cast<MPI_Offset>(done), &bytes[done], count, MPI_BYTE,
                            &status));
    int written = 0;
    MPI_Get_count(&status, MPI_BYTE, &written);
    if (written != count) throw failure("the disk took only part of it");
  });
  check(MPI_File_sync(file));
}

// Reads consecutive values of the file, from value number `first`, a buffer at a time.
void read_cells(std::istream& file, const NpyHeader& header, const CellRule& rule, std::int64_t first,
                std::span<std::uint8_t> cells) {
  constexpr std::size_t kValuesPerRead = 1 << 18;
  std::vector<std::uint8_t> raw(std::min(kValuesPerRead, cells.size()) * header.type.bytes);
  file.seekg(header.data_offset + first * header.type.bytes);
  for (std::size_t done = 0; done < cells.size(); done += kValuesPerRead) {
    const std::span<std::uint8_t> part = cells.subspan(done, std::min(kValuesPerRead, cells.size() - done));
    if (!file.read(reinterpret_cast<char*>(raw.data()), std::ssize(part) * header.type.bytes)) {
      throw InputError("cannot be read to its end");
    }
    convert_npy_values(header, rule, first + static_cast<std::int64_t>(done), raw.data(), part);
  }
}

}  // namespace

NpyHeader read_header(const std::string& file) {
  return blaming(file, [&] {
    if (!std::filesystem::is_regular_file(file))
      throw InputError("there is no such file, or it is a folder or a pipe");
    ByteSource input = ByteSource::open(file);
    if (!input.peek(kNpyMagic.size()).starts_with(kNpyMagic))
      throw InputError("not a .npy file, the only kind that ranks read in parts");
    const NpyHeader header = read_npy_header(input);
    if (input.holds(header.data_bytes() + 1))
      throw InputError("more data follows the array that the header describes");
    return header;
  });
}

Grid read_rows(const std::string& file, const NpyHeader& header, const CellRule& rule, Share rows) {
  return blaming(file, [&] {
    std::ifstream in(file, std::ios::binary);
    Grid grid = Grid::for_overwrite({rows.end - rows.begin, header.shape.cols});
    if (!header.fortran_order) {
      read_cells(in, header, rule, rows.begin * grid.cols(), grid.cells());
      return grid;
    }
    std::vector<std::uint8_t> column(grid.rows());
    for (std::int64_t col = 0; col < grid.cols(); ++col) {
      read_cells(in, header, rule, col * header.shape.rows + rows.begin, column);
      for (std::int64_t row = 0; row < grid.rows(); ++row) grid(row, col) = column[row];
    }
    return grid;
  });
}

void write_field_rows(const Ranks& ranks, const std::string& file, Shape shape, std::int64_t first_row,
                      std::span<const std::int32_t> values) {
  int job = getpid();  // rank 0's, to keep two jobs' drafts apart
  MPI_Bcast(&job, 1, MPI_INT, 0, ranks.comm());
  const std::string target = std::filesystem::weakly_canonical(file);
  const std::string draft = target + ".partial-" + std::to_string(job);
  const std::string header = npy_field_header(shape);
  const std::int64_t offset = std::ssize(header) + first_row * shape.cols * std::int64_t{sizeof values[0]};
  try {
    ranks.all_or_none([&] {
      if (ranks.rank() == 0) write_at(draft, file, 0, std::as_bytes(std::span(header)));
    });
    ranks.all_or_none([&] {
      if (!values.empty()) write_at(draft, file, offset, std::as_bytes(values));
    });
    ranks.all_or_none([&] {
      if (ranks.rank() == 0) std::filesystem::rename(draft, target);
    });
  } catch (const std::exception&) {
    std::error_code ignored;
    if (ranks.rank() == 0) std::filesystem::remove(draft, ignored);
    throw;
  }
}

}  // namespace gridfront::mpi
