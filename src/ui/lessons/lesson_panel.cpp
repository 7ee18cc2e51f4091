#include "ui/lessons/lesson_panel.h"

#include "ui/common/field_editor.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QtWidgets>

namespace cloudloom {

LessonPanel::LessonPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_title(plainLabel({}, "title", true)),
      m_position(plainLabel({}, "muted")),
      m_text(plainLabel({}, "", true)),
      m_number(new QLineEdit),
      m_unit(plainLabel({}, "muted")),
      m_choiceList(new QWidget),
      m_choices(new QButtonGroup(this)),
      m_answerForm(makeAnswerForm()),
      m_response(plainLabel({}, "", true)),
      m_act(new QPushButton),
      m_back(new QPushButton(tr("Back", "go to the previous step"))),
      m_next(new QPushButton(tr("Next")))
{
    m_text->setObjectName("lessonText");
    m_response->setObjectName("lessonResponse");
    m_act->setObjectName("lessonAct");
    m_back->setObjectName("lessonBack");
    m_next->setObjectName("lessonNext");
    setRole(m_act, "primary");
    auto* turning = new QHBoxLayout;
    turning->addWidget(m_position, 1);
    turning->addWidget(m_back);
    turning->addWidget(m_next);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 10);
    column->setSpacing(10);
    column->addWidget(m_title);
    column->addLayout(turning);
    for (QWidget* part : QList<QWidget*>{m_text, m_answerForm, m_act, m_response})
        column->addWidget(part);
    column->addStretch();

    connect(&document, &Document::replaced, this, [this] { m_page = 0; });
    connect(&document, &Document::changed, this, &LessonPanel::follow);
    connect(m_act, &QPushButton::clicked, this, [this] { asking() ? check() : showStep(); });
    connect(m_number, &QLineEdit::returnPressed, m_act, &QPushButton::click);
    for (QPushButton* button : {m_back, m_next}) {
        connect(button, &QPushButton::clicked, this, [this, button] {
            m_page += button == m_next ? 1 : -1;
            // A button that is disabled would pass the focus out of the lesson.
            setFocus();
            showPage();
            (button->isEnabled() ? button : button == m_next ? m_back : m_next)->setFocus();
        });
    }
    connect(&m_solving, &Job::failed, this,
            [this](const QString& cause) { respond(tr("This lesson cannot be checked. %1").arg(cause), "error"); });
    follow();
}

QWidget* LessonPanel::makeAnswerForm()
{
    m_number->setObjectName("lessonAnswer");
    m_number->setAccessibleName(tr("Your answer"));
    m_number->setPlaceholderText(m_number->accessibleName());
    (new QVBoxLayout(m_choiceList))->setContentsMargins({});
    auto* form = new QWidget;
    auto* row = new QHBoxLayout(form);
    row->setContentsMargins({});
    for (QWidget* part : QList<QWidget*>{m_choiceList, m_number, m_unit})
        row->addWidget(part);
    return form;
}

void LessonPanel::takeOver(const std::any& state)
{
    m_page = std::any_cast<int>(state);
    follow();
}

void LessonPanel::follow()
{
    m_lesson = m_document.scenario()->lesson.value_or(Lesson());
    m_page = std::min<int>(m_page, std::ssize(m_lesson.steps));
    m_key.reset();
    showPage();
}

void LessonPanel::showPage()
{
    m_solving.cancel();
    const auto pages = std::ssize(m_lesson.steps) + !m_lesson.questions.empty();
    m_title->setText(qs(m_lesson.title));
    m_position->setText(asking()
                            ? tr("Question")
                            : tr("Step %1 of %2").arg(countText(m_page + 1), countText(std::ssize(m_lesson.steps))));
    m_text->setText(
        qs(asking() ? (m_lesson.questions.empty() ? "" : m_lesson.questions[0].text) : m_lesson.steps[m_page].text));
    m_act->setText(asking() ? tr("Check") : tr("Show me"));
    m_back->setEnabled(m_page > 0);
    m_next->setEnabled(m_page + 1 < pages);
    respond({}, "");
    showKey();
    if (asking() && !m_key && !m_lesson.questions.empty())
        findKey();
}

void LessonPanel::showStep()
{
    const LessonStep& step = m_lesson.steps[m_page];
    try {
        emit stepWanted(step.algorithm.empty() ? std::nullopt : std::optional(lessonRun(m_lesson, step)), step.view);
    } catch (const InputError& error) {
        respond(error.what(), "error");
    }
}

void LessonPanel::findKey()
{
    m_solving.start([scenario = m_document.scenario()](Progress& progress) { return answerKeyOf(scenario, progress); },
                    [this](AnswerKey key) {
                        m_key = std::move(key);
                        m_number->clear();
                        showKey();
                    });
}

void LessonPanel::showKey()
{
    m_act->setEnabled(!asking() || m_key);
    m_answerForm->setVisible(asking() && m_key);
    if (!m_key)
        return;
    qDeleteAll(m_choices->buttons());
    for (const std::string& choice : m_key->choices) {
        auto* button = new QRadioButton(qs(choice).replace('&', "&&"));
        button->setObjectName(QString("choice%1").arg(m_choices->buttons().size() + 1));
        m_choices->addButton(button, static_cast<int>(m_choices->buttons().size()));
        m_choiceList->layout()->addWidget(button);
    }
    m_choiceList->setVisible(!m_key->choices.empty());
    m_number->setVisible(m_key->choices.empty());
    m_unit->setText(m_key->choices.empty() ? unitSymbol(m_key->unit) : QString());
}

void LessonPanel::check()
{
    bool right = std::ranges::count(m_key->rightChoices, m_choices->checkedId()) > 0;
    if (m_key->choices.empty()) {
        QString typed = m_number->text().trimmed();
        if (typed.endsWith(m_unit->text()))
            typed.chop(m_unit->text().size());
        try {
            const double number = std::get<double>(parseTyped({.minimum = -limits::kLargest}, typed));
            right = m_key->accepts(m_key->unit == Unit::Share ? number / 100 : number);
        } catch (const InputError&) {
            return respond(tr("Please type a number."), "warning");
        }
    } else if (!m_choices->checkedButton()) {
        return respond(tr("Please choose one."), "warning");
    }
    respond(right ? tr("Right. %1").arg(qs(m_lesson.questions[0].explanation))
                  : tr("Not yet. %1").arg(qs(m_lesson.questions[0].hint)),
            right ? "success" : "warning");
}

void LessonPanel::respond(const QString& text, const char* role)
{
    m_response->setText(text.trimmed());
    setRole(m_response, role);
    m_response->setVisible(!text.isEmpty());
}

} // namespace cloudloom
