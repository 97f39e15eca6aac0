// Writes a run's results all together, or leaves the old files as they were.
#pragma once

#include <string>
#include <vector>

#include "base/diagnostics.hpp"

namespace takin {

struct OutputFile {
  std::string path;  // Empty for standard output.
  std::string text;
};

// Regular files are written aside and renamed once all are complete. A symbolic link is followed, and a
// device or pipe is written in place. Reports why and returns false when it cannot.
bool write_output_files(const std::vector<OutputFile>& files, Diagnostics& diagnostics);

}  // namespace takin
