#pragma once

#include <optional>
#include <string>

// In place of std::filesystem, which with MinGW garbles letters beyond ASCII and loses the server of //server/share.
namespace cloudloom {

/// With slashes, and without "." and "..". A relative path starts at the folder, or else at the working one.
std::string absolutePath(const std::string& path, const std::string& folder = {});
/// Absolute if there is no way from the folder to it, as on another drive.
std::string relativePath(const std::string& path, const std::string& folder);
/// Absolute.
std::string folderOf(const std::string& path);
std::string fileNameOf(const std::string& path);
std::string pathIn(const std::string& folder, const std::string& name);
/// Without the ending of its last part.
std::string withoutEnding(const std::string& path);
/// A file or a folder.
bool pathExists(const std::string& path);
/// Not a folder, a pipe or a device.
bool isRegularFile(const std::string& path);
/// With any folders above it. Gives the system's reason if that fails.
std::optional<std::string> createFolder(const std::string& path);
void markExecutable(const std::string& path);

} // namespace cloudloom
