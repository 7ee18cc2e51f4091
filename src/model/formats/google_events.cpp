#include "model/formats/google_events.h"

#include "model/formats/table_head.h"
#include "model/formats/trace.h"

#include <unordered_map>

namespace cloudloom {
namespace {

enum GoogleColumn { EventTime = 0, MissingInfo = 1, EventJob = 2, EventTask = 3, EventKind = 5, EventUser = 6 };
constexpr std::size_t kGoogleColumns = 13;

enum class GoogleEvent { Submit, Schedule, Evict, Fail, Finish, Kill, Lost, UpdatePending, UpdateRunning };

/// The trace gives 2^63 - 1 to what happened after its end.
constexpr double kAfterTheTrace = 9e18;

/// -1 unless it is a whole number.
double wholeIn(std::string_view cell)
{
    const double number = parseNumber(cell).value_or(-1);
    return number == std::floor(number) ? number : -1;
}

bool isGoogleEvent(const Names& cells)
{
    return cells.size() > EventKind && parseNumber(cells[EventTime]).value_or(-1) >= 0 &&
           wholeIn(cells[EventJob]) >= 0 && wholeIn(cells[EventTask]) >= 0 && wholeIn(cells[EventKind]) >= 0 &&
           wholeIn(cells[EventKind]) <= static_cast<int>(GoogleEvent::UpdateRunning);
}

Confidence confidenceInGoogleEvents(std::string_view text, const ImportOptions& options)
{
    const auto head = findTableHead(text, {});
    if (!head)
        return Confidence::None;
    const auto marked = [](const Names& cells) {
        return isGoogleEvent(cells) && cells.size() >= kGoogleColumns && cells[MissingInfo].empty() &&
               !NumberStyle::isNumber(cells[EventUser]);
    };
    const bool fits = head->titles.size() <= kGoogleColumns && std::ranges::any_of(head->rows, marked) &&
                      std::ranges::count_if(head->rows, isGoogleEvent) * 2 > std::ssize(head->rows);
    return fits && options.columns.empty() ? Confidence::Certain : Confidence::None;
}

class GoogleEventsReader {
public:
    GoogleEventsReader(const InputFile& file, const ImportOptions& options) : m_file(file), m_options(options) {}

    Import read(Progress& progress)
    {
        const auto head = findTableHead(m_file.text, {});
        if (head) {
            forEachTableRow(m_file, *head, Blanks::Trimmed, progress,
                            [this](const Names& cells, std::int64_t line) { readEvent(cells, line); });
        }
        std::ranges::stable_sort(m_events, {}, &Event::microseconds);
        for (const Event& event : m_events)
            follow(event);
        std::vector<Task>& tasks = m_import.scenario.tasks;
        if (tasks.empty())
            throw m_file.error(Text::tr("no task in it has both a schedule event and a finish event."));
        std::ranges::stable_sort(tasks, {}, &Task::arrival);
        startAtZero(tasks);
        m_import.skip(std::ranges::count(m_tasks, false, &TaskState::finished),
                      Text::tr("Tasks skipped because they do not both start and finish in this file: %1."));
        m_import.warnOf(m_interrupted, Text::tr("Runs left out because they were evicted, failed or were killed: %1."));
        m_import.warnOf(
            m_startedBefore,
            Text::tr("Tasks that started before the trace did, so that their true run time is longer: %1."));
        m_import.warnings.push_back(
            Text::tr("Each task takes one core, since the trace gives only shares of its largest machine."));
        renameRepeats(m_import);
        m_use.addMachine(m_import, m_options.referenceMips);
        return std::move(m_import);
    }

private:
    struct Event {
        double microseconds;
        int task;
        GoogleEvent kind;
    };

    struct TaskState {
        const std::string* id;
        Label user;
        std::optional<double> submitted;
        std::optional<double> scheduled;
        bool finished = false;
    };

    void readEvent(const Names& cells, std::int64_t line)
    {
        if (!isGoogleEvent(cells) || cells.size() <= EventUser) {
            throw m_file.error(line, Text::tr("a task event has a time, a job, a task and an event type from 0 to 8 in "
                                              "its columns 1, 3, 4 and 6."));
        }
        const auto [known, fresh] =
            m_indexOf.try_emplace(exactText(wholeIn(cells[EventJob])) + '.' + exactText(wholeIn(cells[EventTask])),
                                  static_cast<int>(m_tasks.size()));
        if (fresh && std::ssize(m_tasks) == limits::kTasks)
            throw m_file.error(line, Text::tr("the tasks are past the limit of %1.").arg(limits::kTasks));
        if (fresh)
            m_tasks.push_back({&known->first, Label(cells[EventUser])});
        if (const double time = *parseNumber(cells[EventTime]); time < kAfterTheTrace)
            m_events.push_back({time, known->second, static_cast<GoogleEvent>(wholeIn(cells[EventKind]))});
    }

    void follow(const Event& event)
    {
        constexpr double perSecond = 1e6;
        TaskState& task = m_tasks[event.task];
        if (event.kind == GoogleEvent::Submit || event.kind == GoogleEvent::Schedule)
            task.submitted = task.submitted.value_or(event.microseconds);
        if (event.kind == GoogleEvent::Schedule)
            task.scheduled = event.microseconds;
        if (event.kind < GoogleEvent::Evict || event.kind > GoogleEvent::Lost || !task.scheduled)
            return;
        const double start = *std::exchange(task.scheduled, std::nullopt);
        if (event.kind != GoogleEvent::Finish) {
            ++m_interrupted;
            return;
        }
        const double seconds = (event.microseconds - start) / perSecond;
        m_import.scenario.tasks.push_back({.id = *task.id,
                                           .length = seconds * m_options.referenceMips,
                                           .arrival = *std::exchange(task.submitted, std::nullopt) / perSecond,
                                           .user = task.user});
        m_use.add(start, event.microseconds - start, 1);
        m_startedBefore += start == 0;
        task.finished = true;
    }

    const InputFile& m_file;
    const ImportOptions& m_options;
    Import m_import;
    std::unordered_map<std::string, int> m_indexOf;
    std::vector<TaskState> m_tasks;
    std::vector<Event> m_events;
    CoreUse m_use;
    std::int64_t m_interrupted = 0;
    std::int64_t m_startedBefore = 0;
};

} // namespace

Format googleEventsFormat()
{
    return {"google",
            Text::tr("Google task events (2011)"),
            {"*.csv", "*.csv.gz"},
            confidenceInGoogleEvents,
            [](const InputFile& file, const ImportOptions& options, Progress& progress) {
                return GoogleEventsReader(file, options).read(progress);
            },
            {"arrivals", "referenceMips"}};
}

} // namespace cloudloom
