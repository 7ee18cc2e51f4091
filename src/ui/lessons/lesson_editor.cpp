#include "ui/lessons/lesson_editor.h"

#include "engine/homework/examiner.h"
#include "ui/common/icons.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/lessons/lesson_forms.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

/// A list of steps or of questions, beside the form of the one that is selected.
template <class Entry>
class LessonEntries : public QWidget {
public:
    using FormMaker = std::function<QWidget*(Entry&, const FormChanged&)>;

    /// `changed` gets the selected row.
    LessonEntries(const QString& name, const QString& title, std::vector<Entry>& entries, const Entry& fresh,
                  FormMaker makeForm, std::function<void(int)> changed)
        : m_entries(entries),
          m_makeForm(std::move(makeForm)),
          m_changed(std::move(changed)),
          m_list(new QListWidget),
          m_area(scrollingColumn(new QWidget))
    {
        m_list->setObjectName("lesson" + name + 's');
        m_list->setAccessibleName(title);
        m_list->setProperty("role", "entries");
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        auto* tools = new QGridLayout;
        const auto add = [&](const char* verb, const QIcon& picture, const QString& text, const auto& change) {
            auto* action = new QAction(picture, text, this);
            action->setObjectName(verb + name);
            connect(action, &QAction::triggered, this, [this, change] {
                // The form refers to an entry, and the entries are about to move.
                delete m_area->takeWidget();
                list(change(m_list->currentRow()));
            });
            tools->addWidget(toolButton(action, Qt::ToolButtonTextBesideIcon), tools->count() / 2, tools->count() % 2);
        };
        add("add", icon("add"), LessonEditor::tr("Add"), [this, fresh](int row) {
            m_entries.insert(m_entries.begin() + row + 1, fresh);
            return row + 1;
        });
        add("remove", icon("bin"), LessonEditor::tr("Remove"), [this](int row) {
            if (row >= 0)
                m_entries.erase(m_entries.begin() + row);
            return std::max(row - 1, 0);
        });
        add("raise", {}, LessonEditor::tr("Move up"), [this](int row) { return swapped(row, row - 1); });
        add("lower", {}, LessonEditor::tr("Move down"), [this](int row) { return swapped(row, row + 1); });
        auto* grid = new QGridLayout(this);
        grid->addWidget(m_list, 0, 0);
        grid->addLayout(tools, 1, 0);
        grid->addWidget(m_area, 0, 1, 2, 1);
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(1, 2);
        connect(m_list, &QListWidget::currentRowChanged, this, [this] { showForm(); });
        list(0);
    }

private:
    int swapped(int row, int other)
    {
        if (row < 0 || other < 0 || other >= std::ssize(m_entries))
            return row;
        std::swap(m_entries[row], m_entries[other]);
        return other;
    }

    QString titleOf(int row) const
    {
        return LessonEditor::tr("%1. %2").arg(countText(row + 1), qs(m_entries[row].text).simplified());
    }

    void list(int current)
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (int row = 0; row < std::ssize(m_entries); ++row)
            m_list->addItem(titleOf(row));
        m_list->setCurrentRow(current);
        showForm();
    }

    void showForm()
    {
        const int row = m_list->currentRow();
        const auto changed = [this, row](bool reshaped) {
            m_list->item(row)->setText(titleOf(row));
            m_changed(row);
            // Later, since the control that has changed is still at work.
            if (reshaped)
                QTimer::singleShot(0, this, [this] { reshape(); });
        };
        m_area->setWidget(row < 0 ? new QWidget : m_makeForm(m_entries[row], changed));
        m_changed(row);
    }

    void reshape()
    {
        const QString focused = m_area->focusWidget() ? m_area->focusWidget()->objectName() : QString();
        const int scrolled = m_area->verticalScrollBar()->value();
        showForm();
        m_area->verticalScrollBar()->setValue(scrolled);
        if (auto* again = m_area->template findChild<QComboBox*>(focused))
            again->setFocus();
    }

    std::vector<Entry>& m_entries;
    FormMaker m_makeForm;
    std::function<void(int)> m_changed;
    QListWidget* m_list;
    QScrollArea* m_area;
};

} // namespace

LessonEditor::LessonEditor(Document& document, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_scenario(document.scenario()),
      m_lesson(m_scenario->lesson.value_or(Lesson{
          .title = m_scenario->name, .steps = {{}}, .questions = {{.algorithms = {"heft"}}}, .secret = newSecret()})),
      m_answer(plainLabel({}, "note", true))
{
    setObjectName("lessonEditor");
    setWindowTitle(tr("Write a lesson"));
    resize(fontMetrics().horizontalAdvance('0') * 116, fontMetrics().height() * 36);
    m_answer->setObjectName("expectedAnswer");
    auto* tabs = new QTabWidget;
    tabs->setObjectName("lessonParts");
    tabs->addTab(
        new LessonEntries<LessonStep>("Step", tr("Steps"), m_lesson.steps, {}, stepForm, [this](int) { solve(); }),
        tr("Steps"));
    const auto makeForm = [this](Question& question, const FormChanged& changed) {
        return questionForm(question, *m_scenario, changed);
    };
    const auto select = [this](int row) {
        m_question = row;
        solve();
    };
    tabs->addTab(new LessonEntries<Question>("Question", tr("Questions"), m_lesson.questions, {.algorithms = {"heft"}},
                                             makeForm, select),
                 tr("Questions"));
    tabs->addTab(lessonForm(m_lesson, [this](bool) { solve(); }), tr("Title and objective"));
    tabs->addTab(homeworkForm(m_lesson, [this](bool) { solve(); }), tr("Homework"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("acceptLesson");
    QPushButton* remove = buttons->addButton(tr("&Remove the lesson"), QDialogButtonBox::ResetRole);
    remove->setVisible(m_scenario->lesson.has_value());
    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs, 1);
    column->addWidget(m_answer);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        Lesson lesson = m_lesson;
        // A new lesson is offered a question, which its author may not want.
        std::erase(lesson.questions, Question{.algorithms = {"heft"}});
        store(lesson);
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(remove, &QPushButton::clicked, this, [this] { store(std::nullopt); });
    connect(&m_solving, &Job::failed, this, [this](const QString& cause) {
        setRole(m_answer, "error");
        m_answer->setText(cause);
    });
}

void LessonEditor::solve()
{
    m_solving.start(
        [drawn = m_scenario, lesson = m_lesson, number = m_question](Progress& progress) -> std::string {
            checkLesson(lesson);
            if (number < 0 || number >= std::ssize(lesson.questions))
                return Text::tr("The lesson has no question.");
            auto scenario = std::make_shared<Scenario>(*drawn);
            scenario->lesson = lesson;
            // One is enough to show whether they can be made.
            scenario->lesson->questions[number].instances = 1;
            return Text::tr("Question %1, on this scenario. %2")
                .arg(number + 1, Examiner(scenario, number, 0, progress).solution());
        },
        [this](const std::string& solution) {
            setRole(m_answer, "note");
            m_answer->setText(qs(solution));
        });
}

void LessonEditor::store(const std::optional<Lesson>& lesson)
{
    m_document.edit(tr("write lesson"), [&](Scenario& scenario) { scenario.lesson = lesson; });
    accept();
}

} // namespace cloudloom
