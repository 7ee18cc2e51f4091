#pragma once

#include "model/formats/import.h"

namespace cloudloom {

Format planetLabFormat();

/// No trace of one VM is longer, so a longer file need not be read.
constexpr int kLongestLoadFile = 1 << 20;

/// Picks a day of PlanetLab out of the files of a folder or an archive.
class PlanetLabFiles {
public:
    explicit PlanetLabFiles(const InputFile& whole) : m_name(whole.name) {}

    /// `path` lies inside the whole. A file that was too long to read comes without bytes.
    void add(const std::string& path, std::string bytes);
    /// The whole with its `parts`, or nothing if no folder holds mostly lists of percentages. Throws MemberNeeded if
    /// several do, and `wanted` names none of them.
    std::optional<InputFile> day(const std::string& wanted);

private:
    struct Folder {
        /// By name, in byte order. As when a tar is unpacked, the last file of a name counts.
        std::map<std::string, std::string> files;
        int lists = 0;
    };

    std::string m_name;
    std::map<std::string, Folder> m_folders;
    std::int64_t m_bytes = 0;
};

/// Reads a folder on disk, and the folders in it. Throws InputError if they hold no day.
InputFile readPlanetLabFolder(const std::string& path, const std::string& member, Progress& progress);

} // namespace cloudloom
