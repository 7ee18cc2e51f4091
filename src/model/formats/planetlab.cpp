#include "model/formats/planetlab.h"

#include "model/formats/archive.h"
#include "model/formats/cells.h"
#include "model/formats/output_file.h"
#include "model/scenario/service_presets.h"

#include <QDir>
#include <QFile>

namespace cloudloom {
namespace {

constexpr std::int64_t kMostPlanetLabMegabytes = 64;

std::string_view percentageIn(std::string_view line)
{
    line = trimmed(line);
    return trimmed(line.substr(0, line.size() - (line.ends_with('%') ? 1 : 0)));
}

/// A few bad lines must not make it a stray file, which would be passed over.
bool isListOfPercentages(std::string_view text)
{
    constexpr int sample = 50;
    int seen = 0;
    int fitting = 0;
    for (LineReader lines(text); seen < sample && lines.next();) {
        std::string cell(percentageIn(lines.line()));
        std::ranges::replace(cell, ',', '.');
        const double number = parseNumber(cell).value_or(-1);
        seen += !cell.empty();
        fitting += number >= 0 && number <= 100;
    }
    return 2 * fitting > seen;
}

NumberList loadInFile(const InputFile& file)
{
    const NumberStyle numbers(';');
    std::vector<double> load;
    for (LineReader lines(file.text); lines.next();) {
        const std::string_view cell = percentageIn(lines.line());
        if (cell.empty() || isComment(cell))
            continue;
        double percent = 0;
        try {
            const auto plain = parseNumber(cell);
            percent = plain ? *plain : numbers.read(cell);
        } catch (const InputError& error) {
            throw file.error(lines.number(), std::string(error.what()) + '.');
        }
        if (percent < 0 || percent > 100)
            throw file.error(lines.number(), Text::tr("%1 is not a percentage from 0 to 100.").arg(excerpt(cell)));
        load.push_back(percent / 100);
    }
    return NumberList(std::move(load));
}

Import readPlanetLab(const InputFile& file, const ImportOptions& options, Progress& progress)
{
    Import imported;
    std::vector<Vm>& vms = imported.scenario.vms;
    const std::span<const InputFile> parts = file.parts.empty() ? std::span(&file, 1) : std::span(file.parts);
    Names strays;
    for (const InputFile& part : parts) {
        progress.report(static_cast<double>(&part - parts.data()) / static_cast<double>(parts.size()));
        // A name in an archive need not be UTF-8.
        const std::string id = QString::fromStdString(part.name.substr(part.name.rfind('/') + 1)).toStdString();
        if (!isListOfPercentages(part.text))
            strays.push_back(excerpt(id));
        else if (options.limit == 0 || std::ssize(vms) < options.limit)
            vms.push_back({.id = id, .load = loadInFile(part)});
    }
    if (vms.empty())
        throw file.error(Text::tr("PlanetLab has a file for each VM, with one percentage on each line."));
    imported.skipped = std::ssize(strays);
    if (!strays.empty()) {
        imported.warnings.push_back(
            Text::tr("Files that hold no list of percentages were skipped: %1. The first is %2.")
                .arg(strays.size(), strays.front()));
    }
    const auto steps = [](const Vm& vm) { return vm.load.size(); };
    const int longest = steps(std::ranges::max(vms, {}, steps));
    const auto isShorter = [&](const Vm& vm) { return steps(vm) < longest; };
    if (const auto first = std::ranges::find_if(vms, isShorter); first != vms.end()) {
        imported.warnings.push_back(Text::tr("VMs with fewer than %1 values, which end early: %2. The first is %3.")
                                        .arg(longest, std::ranges::count_if(vms, isShorter), excerpt(first->id)));
    }
    giveStudySizes(vms);
    const int hosts = std::max(kStudyHostsPerGroup, studyHostsFor(vms));
    imported.scenario.datacenters = {studyDatacenter(hosts)};
    if (hosts > kStudyHostsPerGroup && !options.platform) {
        imported.warnings.push_back(Text::tr("The usual %1 hosts cannot hold %2 VMs, so the platform has %3.")
                                        .arg(2 * kStudyHostsPerGroup, vms.size(), 2 * hosts));
    }
    // The folder is the day, and names it whatever the archive is called.
    if (!file.parts.empty())
        imported.scenario.name = QFileInfo(QString::fromStdString(file.name)).baseName().toStdString();
    return imported;
}

/// `entries` counts all that were looked at, since the folder may be a whole disk.
void gatherLoadFiles(const QDir& top, const QString& inner, PlanetLabFiles& files, int& entries, Progress& progress)
{
    constexpr int deepest = 2;
    const InputFile whole{.name = top.path().toStdString()};
    for (const QFileInfo& info : QDir(top.filePath(inner)).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        progress.report(0);
        entries += 1;
        if (entries > limits::kVms)
            throw whole.error(Text::tr("the folder's files are past the limit of %1.").arg(limits::kVms));
        const QString path = inner + info.fileName();
        if (info.isDir() && !info.isSymLink() && inner.count('/') < deepest)
            gatherLoadFiles(top, path + '/', files, entries, progress);
        if (!info.isFile())
            continue;
        QFile file(info.filePath());
        if (!file.open(QIODevice::ReadOnly)) {
            throw InputFile{.name = info.filePath().toStdString()}.error(
                Text::tr("it cannot be opened: %1.").arg(file.errorString().toStdString()));
        }
        const std::string bytes = info.size() > kLongestLoadFile ? "" : file.read(info.size()).toStdString();
        if (isListOfPercentages(bytes))
            protectInput(info.filePath().toStdString());
        files.add(path.toStdString(), bytes);
    }
}

} // namespace

void PlanetLabFiles::add(const std::string& path, std::string bytes)
{
    const std::size_t slash = path.rfind('/');
    const std::string name = path.substr(slash + 1);
    if (isHiddenFile(name) || isNoticeFile(name))
        return;
    Folder& folder = m_folders[slash == std::string::npos ? "." : path.substr(0, slash)];
    std::string text = inputFromBytes({}, std::move(bytes)).text;
    const bool list = isListOfPercentages(text);
    folder.lists += list;
    m_bytes += list ? std::ssize(text) : 0;
    if (m_bytes > kMostPlanetLabMegabytes << 20) {
        throw InputFile{.name = m_name}.error(
            Text::tr("its lists of percentages are past the limit of %1 MiB.").arg(kMostPlanetLabMegabytes));
    }
    folder.files[name] = list ? std::move(text) : std::string();
}

std::optional<InputFile> PlanetLabFiles::day(const std::string& wanted)
{
    Names days;
    for (const auto& [path, folder] : m_folders) {
        if (2 * folder.lists > std::ssize(folder.files))
            days.push_back(path);
    }
    if (days.empty())
        return std::nullopt;
    const std::string name = wanted.substr(0, wanted.find_last_not_of('/') + 1);
    Names chosen = days;
    std::erase_if(
        chosen, [&](const std::string& path) { return !name.empty() && path != name && !path.ends_with('/' + name); });
    InputFile whole{.name = m_name, .packed = true};
    if (chosen.size() != 1) {
        constexpr std::size_t mostShown = 12;
        Names shown;
        for (std::size_t at = 0; at < std::min(days.size(), mostShown + 1); ++at)
            shown.push_back(at < mostShown ? excerpt(days[at]) : "…");
        throw MemberNeeded(whole.error(Text::tr("choose one of its folders of loads (--member): %1.").arg(join(shown))),
                           days);
    }
    if (chosen.front() != ".")
        whole.name += '/' + chosen.front();
    for (auto& [file, text] : m_folders[chosen.front()].files)
        whole.parts.push_back({.name = whole.name + '/' + file, .text = std::move(text)});
    return whole;
}

InputFile readPlanetLabFolder(const std::string& path, const std::string& member, Progress& progress)
{
    const QDir top(QDir::cleanPath(QString::fromStdString(path)));
    const bool nameless = top.dirName() == "." || top.dirName() == "..";
    const InputFile whole{.name = (nameless ? top.canonicalPath() : top.path()).toStdString()};
    PlanetLabFiles files(whole);
    int entries = 0;
    gatherLoadFiles(top, {}, files, entries, progress);
    auto day = files.day(member);
    if (!day) {
        throw whole.error(Text::tr("it is a folder, not a file. Only a folder of PlanetLab can be read: it has a file "
                                   "for each VM, with one percentage on each line."));
    }
    return std::move(*day);
}

Format planetLabFormat()
{
    // One of its files alone is a column of numbers, and so a task table.
    return {"planetlab",
            Text::tr("PlanetLab loads"),
            {"*.tar.gz", "*.tgz", "*.zip"},
            [](std::string_view, const ImportOptions&) { return Confidence::None; },
            readPlanetLab};
}

} // namespace cloudloom
