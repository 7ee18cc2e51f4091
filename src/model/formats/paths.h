#pragma once

#include <string>

// In place of std::filesystem::path, which with MinGW loses the server of a path such as //server/share.
namespace cloudloom {

/// With slashes, and without "." and "..". A relative path starts at the folder, or else at the working one.
std::string absolutePath(const std::string& path, const std::string& folder = {});
/// Absolute if there is no way from the folder to it, as on another drive.
std::string relativePath(const std::string& path, const std::string& folder);
/// Absolute.
std::string folderOf(const std::string& path);
std::string fileNameOf(const std::string& path);
std::string pathIn(const std::string& folder, const std::string& name);

} // namespace cloudloom
