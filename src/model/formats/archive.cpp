#include "model/formats/archive.h"

#include "model/base/field.h"
#include "model/formats/byte_source.h"
#include "model/formats/planetlab.h"
#include "model/formats/unread_kinds.h"
#include "model/system/os.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>

namespace cloudloom {
namespace {

constexpr int kMostArchiveEntries = 100'000;
constexpr int kMostWrappings = 4;

/// Walks through the entries of an archive in memory. Bytes that are no archive are one entry.
class ArchiveWalk {
public:
    explicit ArchiveWalk(const InputFile& file) : m_file(file), m_archive(archive_read_new(), archive_read_free)
    {
        // For a filter that it was built without, the library would start a program.
        if (archive_zlib_version())
            archive_read_support_filter_gzip(handle());
        if (archive_liblzma_version())
            archive_read_support_filter_xz(handle());
        if (archive_bzlib_version())
            archive_read_support_filter_bzip2(handle());
        if (archive_libzstd_version())
            archive_read_support_filter_zstd(handle());
        archive_read_support_format_zip(handle());
        archive_read_support_format_tar(handle());
        archive_read_support_format_raw(handle());
        archive_read_support_format_empty(handle());
        require(archive_read_open_memory(handle(), file.text.data(), file.text.size()));
    }

    bool next() { return require(archive_read_next_header(handle(), &m_entry)) != ARCHIVE_EOF; }
    bool isCompressed() const { return archive_filter_code(handle(), 0) != ARCHIVE_FILTER_NONE; }
    bool hasMembers() const
    {
        return archive_format(handle()) != ARCHIVE_FORMAT_RAW && archive_format(handle()) != ARCHIVE_FORMAT_EMPTY;
    }

    /// No folder, link or device.
    bool atFile() const { return archive_entry_filetype(m_entry) == AE_IFREG && !archive_entry_hardlink(m_entry); }
    std::int64_t size() const
    {
        return std::clamp<std::int64_t>(archive_entry_size(m_entry), 0, limits::kInputBytes + 1);
    }

    std::int64_t modified() const { return archive_entry_mtime(m_entry); }

    std::string name() const
    {
        const char* utf8 = archive_entry_pathname_utf8(m_entry);
        const char* given = utf8 ? utf8 : archive_entry_pathname(m_entry);
        std::string name = given ? given : "?";
        std::ranges::replace_if(name, [](unsigned char letter) { return letter < ' '; }, '?');
        return name.substr(name.starts_with("./") ? 2 : 0);
    }

    std::int64_t read(std::string& chunk)
    {
        if (archive_entry_is_encrypted(m_entry))
            throw m_file.error(Text::tr("the archive has a password. Unpack it, and open the file."));
        // A wrong checksum is only a warning to the library.
        const std::int64_t count = archive_read_data(handle(), chunk.data(), chunk.size());
        return require(count < 0 ? ARCHIVE_FATAL : count);
    }

private:
    archive* handle() const { return m_archive.get(); }

    std::int64_t require(std::int64_t status) const
    {
        if (status >= 0 || status == ARCHIVE_WARN)
            return status;
        const char* cause = archive_error_string(handle());
        throw m_file.error(Text::tr("the archive is damaged, cut short or packed in an unknown way: %1.")
                               .arg(excerpt(trimmed(cause ? cause : ""))));
    }

    const InputFile& m_file;
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
    archive_entry* m_entry = nullptr;
};

struct ArchiveMember {
    std::string name;
    int position = 0;
    /// 0 if the archive does not tell it beforehand.
    std::int64_t size = 0;

    std::string_view fileName() const { return std::string_view(name).substr(name.rfind('/') + 1); }
    bool isHidden() const { return isHiddenFile(fileName()); }
    bool isNotice() const { return isNoticeFile(fileName()); }
};

/// The walk stands at the first entry.
std::vector<ArchiveMember> listMembers(const InputFile& file, ArchiveWalk& walk, Progress& progress)
{
    std::vector<ArchiveMember> members;
    int position = 0;
    std::int64_t bytes = 0;
    do {
        if (position == kMostArchiveEntries)
            throw file.error(Text::tr("the archive's files are past the limit of %1.").arg(kMostArchiveEntries));
        // In a compressed tar, passing over a file means decompressing it.
        bytes += walk.isCompressed() ? walk.size() + std::ssize(walk.name()) : 0;
        requireWithinInputLimit(file, bytes);
        ArchiveMember member{walk.name(), position++, walk.size()};
        if (member.name.starts_with("xl/workbook.") || member.name == "META-INF/manifest.xml")
            throw file.error(workbookRefusal());
        if (walk.atFile() && !member.isHidden())
            members.push_back(std::move(member));
        progress.report(0);
    } while (walk.next());
    return members;
}

ArchiveMember chooseMember(const InputFile& file, std::vector<ArchiveMember> members, const std::string& wanted)
{
    if (members.empty())
        throw file.error(Text::tr("the archive holds no file."));
    // As when a tar is unpacked, the last file of a name is the one that counts.
    if (const auto named = std::ranges::find(members.rbegin(), members.rend(), wanted, &ArchiveMember::name);
        named != members.rend())
        return *named;
    if (std::ranges::count(members, wanted, &ArchiveMember::fileName) == 1)
        return *std::ranges::find(members, wanted, &ArchiveMember::fileName);
    if (!std::ranges::all_of(members, &ArchiveMember::isNotice))
        std::erase_if(members, std::mem_fn(&ArchiveMember::isNotice));
    if (wanted.empty() && members.size() == 1)
        return members.front();
    constexpr std::size_t mostShown = 8;
    Names names;
    Names shown;
    for (const ArchiveMember& member : members) {
        names.push_back(member.name);
        if (shown.size() <= mostShown)
            shown.push_back(shown.size() < mostShown ? excerpt(member.name) : "…");
    }
    const std::string cause =
        wanted.empty()
            ? Text::tr("the archive holds %1 files. Choose one (--member): %2.").arg(names.size(), join(shown))
            : Text::tr("the archive has no file %1. Choose one (--member): %2.").arg(excerpt(wanted), join(shown));
    throw MemberNeeded(file.error(cause), std::move(names));
}

/// Nothing if the archive holds no day of PlanetLab, or if one of its files is wanted.
std::optional<InputFile> planetLabIn(const InputFile& file, const std::vector<ArchiveMember>& members,
                                     const std::string& wanted, Progress& progress)
{
    const auto isWanted = [&](const ArchiveMember& each) { return each.name == wanted || each.fileName() == wanted; };
    const auto mayBeLoad = [](const ArchiveMember& each) { return each.size <= kLongestLoadFile && !each.isNotice(); };
    if (std::ranges::any_of(members, isWanted) || std::ranges::count_if(members, mayBeLoad) < 2)
        return std::nullopt;
    PlanetLabFiles files(file);
    ArchiveWalk walk(file);
    std::string chunk(std::size_t{1} << 16, '\0');
    std::int64_t total = 0;
    int position = -1;
    for (const ArchiveMember& member : members) {
        for (; position < member.position; ++position)
            walk.next();
        std::string bytes;
        while (mayBeLoad(member) && std::ssize(bytes) <= kLongestLoadFile) {
            const std::int64_t count = walk.read(chunk);
            if (count == 0)
                break;
            bytes.append(chunk, 0, count);
        }
        total += std::ssize(bytes);
        requireWithinInputLimit(file, total);
        files.add(member.name, std::ssize(bytes) > kLongestLoadFile ? std::string() : std::move(bytes));
        progress.report(0);
    }
    return files.day(wanted);
}

/// Takes off one wrapping, if there is one. The `member` is used up by the first archive.
std::optional<InputFile> unwrap(const InputFile& file, std::string& member, Progress& progress)
{
    std::optional<ArchiveWalk> walk(std::in_place, file);
    const bool hasEntries = walk->next();
    if (!walk->hasMembers() && !walk->isCompressed())
        return std::nullopt;
    InputFile inner{.name = file.name, .packed = true};
    ArchiveMember chosen;
    if (walk->hasMembers()) {
        auto members = hasEntries ? listMembers(file, *walk, progress) : std::vector<ArchiveMember>();
        if (auto day = planetLabIn(file, members, member, progress))
            return day;
        chosen = chooseMember(file, std::move(members), std::exchange(member, {}));
        inner.name += '/' + chosen.name;
    } else if (!hasEntries) {
        return inner;
    }
    const auto rewind = [&] {
        walk.emplace(file);
        for (int position = 0; position <= chosen.position; ++position)
            walk->next();
    };
    rewind();
    requireWithinInputLimit(inner, walk->size());
    inner.text = readWithinLimit(inner, {[&](std::string& chunk) { return walk->read(chunk); }, rewind}, 0, progress);
    return inner;
}

} // namespace

void forEachMember(const InputFile& archive, std::size_t mostBytes, const std::function<void(const PackedFile&)>& visit)
{
    // The library gives names in the C library's character set, and drops those that do not fit it.
    const os::PlainLocale locale(os::PlainLocale::Characters::Utf8);
    ArchiveWalk walk(archive);
    const auto read = [&] {
        std::string bytes;
        std::string chunk(1 << 16, '\0');
        while (bytes.size() < mostBytes) {
            const auto count = static_cast<std::size_t>(walk.read(chunk));
            if (count == 0)
                break;
            bytes.append(chunk, 0, std::min(count, mostBytes - bytes.size()));
        }
        return bytes;
    };
    std::int64_t passed = 0;
    for (bool more = walk.next(); more || !walk.hasMembers(); more = walk.next()) {
        if (!walk.hasMembers())
            throw archive.error(Text::tr("it is neither a folder nor a zip or tar archive."));
        passed += walk.isCompressed() ? walk.size() + 512 : 0;
        requireWithinInputLimit(archive, passed);
        if (walk.atFile())
            visit({walk.name(), walk.modified(), read});
    }
}

InputFile unpack(InputFile file, const std::string& member, Progress& progress)
{
    std::string wanted = member;
    for (int wrappings = 1; auto inner = unwrap(file, wanted, progress); ++wrappings) {
        if (wrappings > kMostWrappings)
            throw file.error(Text::tr("the archives inside each other are past the limit of %1.").arg(kMostWrappings));
        if (!inner->parts.empty())
            return std::move(*inner);
        file = std::move(*inner);
    }
    InputFile decoded = inputFromBytes(std::move(file.name), std::move(file.text));
    decoded.packed = file.packed;
    return decoded;
}

bool isHiddenFile(std::string_view name)
{
    return name.starts_with('.') || name == "Thumbs.db" || name == "desktop.ini";
}

bool isNoticeFile(std::string_view name)
{
    const std::string lower = lowerCase(name);
    return lower.starts_with("readme") || lower.starts_with("licen") || lower.starts_with("copying");
}

} // namespace cloudloom
