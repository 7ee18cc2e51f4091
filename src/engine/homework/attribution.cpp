#include "engine/homework/attribution.h"

#include <functional>
#include <map>
#include <tuple>

namespace cloudloom {
namespace {

constexpr int kNobody = -1;

bool isWordByte(unsigned char byte)
{
    return byte >= 0x80 || (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z');
}

bool holdsWord(std::string_view text, std::string_view word)
{
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || !isWordByte(text[at - 1])) && (end == text.size() || !isWordByte(text[end])))
            return true;
    }
    return false;
}

/// Finds the student whom a path names.
class PathNames {
public:
    PathNames(const std::vector<Student>& students, const std::vector<ReturnedFile>& files)
    {
        m_spellings.reserve(students.size());
        for (const Student& student : students)
            m_spellings.push_back({foldedText(student.fileStem), foldedText(student.id), foldedText(student.name)});
        // A folder that holds everything is the assignment's, whatever it is called.
        const std::string top = files.size() < 2 ? "" : files[0].path.substr(0, files[0].path.find('/') + 1);
        if (std::ranges::all_of(files, [&](const ReturnedFile& file) { return file.path.starts_with(top); }))
            m_top = top.size();
    }

    /// Where the path fits several students equally, `likely` is taken if it is among them.
    int studentOf(const std::string& path, int likely) const
    {
        const std::string folded = foldedText(path.substr(m_top));
        // A learning platform names the folder or the start of the file, and the student only the rest.
        for (std::size_t from = 0; from < folded.size();) {
            const std::size_t end = std::min(folded.find('/', from), folded.size());
            const std::string_view part = std::string_view(folded).substr(from, end - from);
            const int found = best(likely, [&](std::string_view word) {
                const std::string_view rest = part.substr(std::min(word.size(), part.size()));
                return part.starts_with(word) &&
                       (rest.empty() || rest[0] == '_' || rest == ".cloudloom" || rest == ".zip");
            });
            if (found != kNobody)
                return found;
            from = end + 1;
        }
        // Blackboard writes "Homework_s002_attempt_DATE_s002.cloudloom".
        if (const std::size_t end = folded.find("_attempt_"); end != std::string::npos) {
            const std::string_view start = std::string_view(folded).substr(0, end);
            if (const int found =
                    best(likely, [&](std::string_view word) { return start.ends_with('_' + std::string(word)); });
                found != kNobody)
                return found;
        }
        // A short id such as 2 is also in dates and in "copy (2)", so it only confirms.
        const auto held = [&](std::string_view word) { return !word.empty() && holdsWord(folded, word); };
        if (likely != kNobody && std::ranges::any_of(m_spellings[likely], held))
            return likely;
        return best(likely, [&](std::string_view word) { return word.size() > 2 && held(word); });
    }

private:
    /// The student with the longest spelling that fits.
    int best(int likely, const auto& fits) const
    {
        std::size_t longest = 0;
        std::vector<int> found;
        for (int student = 0; student < std::ssize(m_spellings); ++student) {
            std::size_t length = 0;
            for (const std::string& word : m_spellings[student])
                length = word.size() > length && fits(word) ? word.size() : length;
            if (length > longest)
                found.clear();
            if (length > 0 && length >= longest)
                found.push_back(student);
            longest = std::max(longest, length);
        }
        if (found.size() == 1)
            return found.front();
        if (std::ranges::count(found, likely) == 0)
            return kNobody;
        return likely;
    }

    std::vector<Names> m_spellings;
    std::size_t m_top = 0;
};

/// A file, and the students at whom it points.
struct Claim {
    const ReturnedFile* file;
    int byId = kNobody;
    /// By its instance or, where that tells nothing, by its id.
    int author = kNobody;
    int byPath = kNobody;
    int owner = kNobody;

    bool copied() const { return author != kNobody && author != owner; }
};

std::vector<Claim> claimsOf(const std::vector<ReturnedFile>& files, const std::vector<Student>& students,
                            const Names& instances)
{
    std::map<std::string, int> withId;
    std::multimap<std::string, int> withInstance;
    for (int student = 0; student < std::ssize(students); ++student) {
        withId[students[student].id] = student;
        withInstance.emplace(instances[student], student);
    }
    const PathNames names(students, files);
    std::vector<Claim> claims;
    claims.reserve(files.size());
    for (const ReturnedFile& file : files) {
        Claim claim{&file, withId.contains(file.student) ? withId[file.student] : kNobody};
        const std::size_t makers = withInstance.count(file.instance);
        claim.author = makers == 1 ? withInstance.find(file.instance)->second : claim.byId;
        claim.byPath = names.studentOf(file.path, claim.author);
        // With a scenario that is nobody's, an id alone does not outweigh the path.
        if (makers == 0 && claim.byPath != kNobody)
            claim.author = claim.byPath;
        claims.push_back(claim);
    }
    return claims;
}

void findOwners(std::vector<Claim>& claims, std::size_t students)
{
    std::vector<bool> handedIn(students);
    for (Claim& claim : claims) {
        if (claim.byPath == kNobody)
            claim.owner = claim.byId == kNobody ? claim.author : claim.byId;
        else if (claim.author == kNobody || claim.byPath == claim.author || claim.byPath == claim.byId)
            claim.owner = claim.byPath;
        if (claim.owner != kNobody && !claim.copied())
            handedIn[claim.owner] = true;
    }
    // One student's file under another's name is a copy if the author has handed in too, and else only misnamed.
    for (Claim& claim : claims) {
        if (claim.owner == kNobody && claim.author != kNobody)
            claim.owner = handedIn[claim.author] ? claim.byPath : claim.author;
    }
}

Submission submissionOf(std::vector<Claim> claims, const std::vector<Student>& students, const std::string& instance,
                        int questions)
{
    if (claims.empty())
        return {};
    // Never by the marks, or more files would be more guesses.
    std::ranges::stable_sort(claims, std::greater(), [&](const Claim& claim) {
        const ReturnedFile& file = *claim.file;
        return std::tuple(!claim.copied(), file.damage.empty(), file.answered(),
                          file.instance == instance || std::ssize(file.answers) == questions,
                          claim.byPath == claim.owner, file.modified, file.path.size());
    });
    const Claim& chosen = claims.front();
    const ReturnedFile& file = *chosen.file;
    Submission submission{file.answered() ? ReturnStatus::Marked : ReturnStatus::Unanswered, &file};
    Names& notes = submission.notes;
    if (!file.damage.empty()) {
        submission.status = ReturnStatus::Damaged;
        notes.push_back(file.damage);
    } else if (chosen.copied()) {
        submission.status = ReturnStatus::Copied;
        notes.push_back(Text::tr("The file is a copy of the one made for %1.").arg(students[chosen.author].id));
    } else {
        if (chosen.byPath != chosen.owner)
            notes.push_back(Text::tr("The file was renamed to %1.").arg(file.path));
        if (chosen.byId != chosen.owner)
            notes.push_back(Text::tr("The id in the file was changed to %1.").arg(excerpt(file.student)));
        if (file.instance != instance)
            notes.push_back(Text::tr("The scenario in the file was changed. The answers were marked on the original."));
        if (std::ssize(file.answers) != questions)
            notes.push_back(Text::tr("The number of questions is %1 in the file, and %2 in the assignment.")
                                .arg(file.answers.size(), questions));
    }
    for (std::size_t other = 1; other < claims.size(); ++other) {
        const Claim& claim = claims[other];
        notes.push_back(claim.copied()
                            ? Text::tr("The file %1 was not marked. It is a copy of the one made for %2.")
                                  .arg(claim.file->path, students[claim.author].id)
                            : Text::tr("There is a duplicate, %1, which was not marked.").arg(claim.file->path));
    }
    return submission;
}

} // namespace

Attribution attribute(const std::vector<ReturnedFile>& files, const std::vector<Student>& students,
                      const Names& instances, int questions)
{
    std::vector<Claim> claims = claimsOf(files, students, instances);
    findOwners(claims, students.size());
    Attribution attribution;
    std::vector<std::vector<Claim>> owned(students.size());
    for (const Claim& claim : claims) {
        if (claim.owner != kNobody)
            owned[claim.owner].push_back(claim);
        else if (claim.file->damage.empty())
            attribution.warnings.push_back(Text::tr("%1 belongs to nobody in the class list.").arg(claim.file->path));
        else
            attribution.warnings.push_back(
                Text::tr("A file is damaged, and its name does not tell whose it is. %1").arg(claim.file->damage));
    }
    for (std::size_t student = 0; student < students.size(); ++student)
        attribution.submissions.push_back(submissionOf(owned[student], students, instances[student], questions));
    for (const Claim& claim : claims) {
        if (claim.owner != kNobody && claim.copied())
            attribution.submissions[claim.author].notes.push_back(
                Text::tr("A copy of this student's file was handed in for %1.").arg(students[claim.owner].id));
        else if (claim.byPath != kNobody && claim.byPath != claim.owner)
            attribution.submissions[claim.byPath].notes.push_back(
                Text::tr("%1 has this student's name, but is the file of %2.")
                    .arg(claim.file->path, students[claim.owner].id));
    }
    return attribution;
}

} // namespace cloudloom
