#include "ui/lessons/lesson_editor.h"

#include "engine/explain/quiz.h"
#include "model/scenario/fields.h"
#include "ui/common/field_editor.h"
#include "ui/common/icons.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

/// Edits the object in place, which must outlive the form. Prose gets room for several lines.
template <class Object>
QWidget* formFor(Object& object, const std::function<void()>& changed)
{
    const Names prose{"text", "question", "hint", "explanation"};
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    for (const Field<Object>& field : fieldsOf<Object>()) {
        const auto take = [&object, &field, changed](const FieldValue& value) {
            field.set(object, value);
            changed();
        };
        if (std::ranges::count(prose, field.key) > 0) {
            auto* text = new QPlainTextEdit(typedText(field.get(object)));
            text->setObjectName(qs(field.key));
            text->setTabChangesFocus(true);
            text->setPlaceholderText(qs(field.help));
            text->setMinimumHeight(3 * text->fontMetrics().lineSpacing());
            QObject::connect(text, &QPlainTextEdit::textChanged, text,
                             [text, take] { take(text->toPlainText().toStdString()); });
            form->addRow(qs(field.label), text);
        } else {
            auto* editor = new FieldEditor(field);
            editor->setValue(field.get(object));
            QObject::connect(editor, &FieldEditor::changed, editor, [editor, take] { take(editor->value()); });
            form->addRow(qs(field.label), editor);
        }
    }
    return page;
}

} // namespace

LessonEditor::LessonEditor(Document& document, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_lesson(document.scenario()->lesson.value_or(
          Lesson{.title = document.scenario()->name, .steps = {{}}, .questions = {{.algorithms = {"heft"}}}})),
      m_steps(new QListWidget),
      m_stepArea(new QWidget),
      m_answer(plainLabel({}, "note", true))
{
    setObjectName("lessonEditor");
    setWindowTitle(tr("Write a lesson"));
    resize(fontMetrics().horizontalAdvance('0') * 104, fontMetrics().height() * 32);
    m_answer->setObjectName("expectedAnswer");
    auto* tabs = new QTabWidget;
    tabs->setObjectName("lessonParts");
    tabs->addTab(makeStepsPage(), tr("Steps"));
    if (m_lesson.questions.empty())
        m_lesson.questions.emplace_back();
    tabs->addTab(formFor(m_lesson.questions[0], [this] { solve(); }), tr("Question"));
    tabs->addTab(formFor(m_lesson, [this] { solve(); }), tr("Title"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("acceptLesson");
    QPushButton* remove = buttons->addButton(tr("&Remove the lesson"), QDialogButtonBox::ResetRole);
    remove->setVisible(document.scenario()->lesson.has_value());
    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs, 1);
    column->addWidget(m_answer);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] { store(m_lesson); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(remove, &QPushButton::clicked, this, [this] { store(std::nullopt); });
    connect(&m_solving, &Job::failed, this, [this](const QString& cause) {
        setRole(m_answer, "error");
        m_answer->setText(cause);
    });
    listSteps(0);
}

QWidget* LessonEditor::makeStepsPage()
{
    m_steps->setObjectName("lessonSteps");
    m_steps->setAccessibleName(tr("Steps"));
    m_steps->setProperty("role", "entries");
    m_steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    (new QVBoxLayout(m_stepArea))->setContentsMargins({});
    auto* page = new QWidget;
    auto* tools = new QHBoxLayout;
    const auto add = [&](const char* name, const char* picture, const QString& text, auto change) {
        auto* action = new QAction(icon(picture), text, this);
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, [this, change] {
            // The form refers to a step, and the steps are about to move.
            qDeleteAll(m_stepArea->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
            listSteps(change(m_lesson.steps, m_steps->currentRow()));
        });
        tools->addWidget(toolButton(action, Qt::ToolButtonTextBesideIcon));
    };
    add("addStep", "add", tr("Add"), [](std::vector<LessonStep>& steps, int row) {
        steps.emplace(steps.begin() + row + 1);
        return row + 1;
    });
    add("removeStep", "bin", tr("Remove"), [](std::vector<LessonStep>& steps, int row) {
        if (row >= 0)
            steps.erase(steps.begin() + row);
        return std::max(row - 1, 0);
    });
    tools->addStretch();
    auto* grid = new QGridLayout(page);
    grid->addWidget(m_steps, 0, 0);
    grid->addLayout(tools, 1, 0);
    grid->addWidget(m_stepArea, 0, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 2);
    connect(m_steps, &QListWidget::currentRowChanged, this, &LessonEditor::showStep);
    return page;
}

void LessonEditor::listSteps(int current)
{
    {
        const QSignalBlocker quiet(m_steps);
        m_steps->clear();
        for (const LessonStep& step : m_lesson.steps)
            m_steps->addItem(tr("%1. %2").arg(countText(m_steps->count() + 1), qs(step.text).simplified()));
        m_steps->setCurrentRow(current);
    }
    showStep();
    solve();
}

void LessonEditor::showStep()
{
    qDeleteAll(m_stepArea->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    const int row = m_steps->currentRow();
    if (row < 0)
        return;
    m_stepArea->layout()->addWidget(formFor(m_lesson.steps[row], [this, row] {
        m_steps->item(row)->setText(tr("%1. %2").arg(countText(row + 1), qs(m_lesson.steps[row].text).simplified()));
        solve();
    }));
}

void LessonEditor::solve()
{
    m_solving.start(
        [drawn = m_document.scenario(), lesson = m_lesson](Progress& progress) {
            auto scenario = std::make_shared<Scenario>(*drawn);
            scenario->lesson = lesson;
            return answerKeyOf(scenario, progress);
        },
        [this](const AnswerKey& key) {
            Names right;
            for (const int choice : key.rightChoices)
                right.push_back(key.choices[choice]);
            setRole(m_answer, "note");
            m_answer->setText(tr("The answer, which the file does not hold: %1")
                                  .arg(right.empty() ? quantityText(key.number, key.unit) : qs(join(right))));
        });
}

void LessonEditor::store(const std::optional<Lesson>& lesson)
{
    m_document.edit(tr("write lesson"), [&](Scenario& scenario) { scenario.lesson = lesson; });
    accept();
}

} // namespace cloudloom
