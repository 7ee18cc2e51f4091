#include "ui/lessons/lesson_panel.h"

#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/lessons/answer_form.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

Lesson withoutProgress(Lesson lesson)
{
    lesson.page = 0;
    for (Question& question : lesson.questions) {
        question.answer.clear();
        question.solved = false;
    }
    return lesson;
}

/// The Capacity workspace would show the answer beside these figures.
QString capacityFacts(const CapacityPlan& plan)
{
    Names facts{Text::tr("One server handles %1 requests a second.").arg(plan.serviceRate)};
    for (const JobClass& jobs : plan.classes)
        facts.push_back(
            Text::tr("The class %1 sends %2 requests a second, and %3% of them must be answered within %4 s.")
                .arg(jobs.id, jobs.rate, 100 * jobs.y, jobs.x));
    return qs(join(facts, "\n"));
}

} // namespace

LessonPanel::LessonPanel(Document& document, ScriptShelf& scripts, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_opened(document.scenario()),
      m_title(plainLabel({}, "title", true)),
      m_student(plainLabel({}, "muted", true)),
      m_position(plainLabel({}, "muted", true)),
      m_text(plainLabel({}, "", true)),
      m_terms(plainLabel({}, "muted", true)),
      m_form(new AnswerForm(scripts)),
      m_response(plainLabel({}, "", true)),
      m_progress(plainLabel({}, "muted", true)),
      m_act(new QPushButton),
      m_back(new QPushButton(tr("Back", "go to the previous step"))),
      m_next(new QPushButton(tr("Next"))),
      m_save(new QPushButton(tr("Save my answers"))),
      m_restart(new QPushButton(tr("Start again")))
{
    m_text->setObjectName("lessonText");
    m_response->setObjectName("lessonResponse");
    m_progress->setObjectName("lessonProgress");
    m_act->setObjectName("lessonAct");
    m_back->setObjectName("lessonBack");
    m_next->setObjectName("lessonNext");
    m_save->setObjectName("lessonSave");
    m_restart->setObjectName("lessonRestart");
    m_restart->setToolTip(tr("Removes your answers, and goes to the first page."));
    setRole(m_act, "primary");
    auto* turning = new QHBoxLayout;
    turning->addWidget(m_position, 1);
    turning->addWidget(m_back);
    turning->addWidget(m_next);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 10);
    column->setSpacing(10);
    column->addWidget(m_title);
    column->addWidget(m_student);
    column->addLayout(turning);
    for (QWidget* part : QList<QWidget*>{m_text, m_terms, m_form, m_act, m_response})
        column->addWidget(part);
    column->addStretch();
    for (QWidget* part : QList<QWidget*>{m_progress, m_save, m_restart})
        column->addWidget(part);
    connectParts();
    follow();
}

void LessonPanel::connectParts()
{
    connect(&m_document, &Document::replaced, this, [this] {
        m_opened = m_document.scenario();
        m_shown.reset();
        m_page = m_opened->lesson ? m_opened->lesson->page : 0;
        m_form->setQuestion({.text = "-"});
    });
    connect(&m_document, &Document::changed, this, &LessonPanel::follow);
    connect(&m_document, &Document::modifiedChanged, this, &LessonPanel::showProgress);
    // Turning a page is no change that needs saving, but a saved file remembers it.
    connect(&m_document, &Document::aboutToSave, this, [this] {
        m_form->flush();
        editLesson(tr("turn the page"), [](Lesson&) {});
    });
    connect(m_form, &AnswerForm::answered, this, [this](const std::string& answer) {
        if (!asking() || m_lesson.questions[questionNumber()].answer == answer)
            return;
        editLesson(tr("answer", "to a question"), [&](Lesson& lesson) {
            lesson.questions[questionNumber()].answer = answer;
            lesson.questions[questionNumber()].solved = false;
        });
    });
    connect(m_form, &AnswerForm::entered, this, [this] { (m_lesson.isStudentCopy() ? m_next : m_act)->click(); });
    connect(m_form, &AnswerForm::workspaceWanted, this, &LessonPanel::workspaceWanted);
    connect(m_act, &QPushButton::clicked, this, [this] {
        if (!asking())
            return showStep();
        m_lesson.isStudentCopy() ? tryScript() : check();
    });
    connect(m_save, &QPushButton::clicked, this, &LessonPanel::saveWanted);
    connect(m_restart, &QPushButton::clicked, this, [this] {
        editLesson(tr("start again"), [](Lesson& lesson) { lesson = withoutProgress(lesson); });
        m_page = 0;
        showPage();
    });
    for (QPushButton* button : {m_back, m_next})
        connect(button, &QPushButton::clicked, this, [this, button] { turn(button); });
    for (const Job* job : {&m_solving, &m_checking}) {
        connect(job, &Job::failed, this,
                [this](const QString& cause) { respond(tr("This lesson cannot be checked. %1").arg(cause), "error"); });
    }
}

std::any LessonPanel::handOver()
{
    return m_page;
}

void LessonPanel::takeOver(const std::any& state)
{
    m_page = std::any_cast<int>(state);
    m_shown.reset();
    follow();
}

void LessonPanel::editLesson(const QString& name, const std::function<void(Lesson&)>& change)
{
    if (!m_document.scenario()->lesson)
        return;
    Lesson lesson = *m_document.scenario()->lesson;
    lesson.page = m_page;
    change(lesson);
    if (lesson != *m_document.scenario()->lesson)
        m_document.edit(name, [&](Scenario& scenario) { scenario.lesson = lesson; });
}

void LessonPanel::follow()
{
    const std::shared_ptr<const Scenario> before = std::exchange(m_shown, m_document.scenario());
    const Lesson old = std::exchange(m_lesson, m_shown->lesson.value_or(Lesson()));
    m_page = std::clamp(m_page, 0, std::max(pages() - 1, 0));
    if (!before || !m_shown->lesson || withoutProgress(old) != withoutProgress(m_lesson) ||
        !sameModel(*before, *m_shown) || before->capacity != m_shown->capacity)
        return showPage();
    // An answer that is undone, or made in another workspace, comes into sight.
    const auto changed = std::ranges::mismatch(old.questions, m_lesson.questions).in1 - old.questions.begin();
    if (changed < std::ssize(old.questions) && changed != questionNumber()) {
        m_page += static_cast<int>(changed) - questionNumber();
        return showPage();
    }
    if (changed == questionNumber() && asking()) {
        m_checking.cancel();
        showQuestion();
    }
    showProgress();
}

void LessonPanel::turn(QPushButton* button)
{
    m_form->flush();
    // A button that is disabled would pass the focus out of the lesson.
    setFocus();
    m_page += button == m_next ? 1 : -1;
    showPage();
    (button->isEnabled() ? button : button == m_next ? m_back : m_next)->setFocus();
}

void LessonPanel::showPage()
{
    m_solving.cancel();
    m_checking.cancel();
    m_examiner.reset();
    m_title->setText(qs(m_lesson.title));
    m_student->setText(tr("Homework for %1").arg(qs(m_lesson.student + "  " + m_lesson.studentName).trimmed()));
    m_student->setVisible(m_lesson.isStudentCopy());
    m_back->setEnabled(m_page > 0);
    m_next->setEnabled(m_page + 1 < pages());
    showProgress();
    if (asking()) {
        const auto count = std::ssize(m_lesson.questions);
        m_position->setText(count == 1
                                ? tr("Question")
                                : tr("Question %1 of %2").arg(countText(questionNumber() + 1), countText(count)));
        showQuestion();
        if (m_lesson.isStudentCopy())
            return;
        m_solving.start(
            [scenario = m_shown, number = questionNumber()](Progress& progress) {
                return std::make_shared<const Examiner>(scenario, number, 0, progress);
            },
            [this](std::shared_ptr<const Examiner> examiner) {
                m_examiner = std::move(examiner);
                showQuestion();
            });
        return;
    }
    const bool step = pages() > 0;
    m_position->setText(step ? tr("Step %1 of %2").arg(countText(m_page + 1), countText(std::ssize(m_lesson.steps)))
                             : QString());
    m_text->setText(step ? qs(m_lesson.steps[m_page].text) : QString());
    m_act->setText(tr("Show me"));
    m_act->setEnabled(true);
    m_act->setVisible(step);
    m_terms->hide();
    m_form->hide();
    respond({}, "");
}

void LessonPanel::showQuestion()
{
    Question question = m_lesson.questions[questionNumber()];
    const bool homework = m_lesson.isStudentCopy();
    if (m_examiner) {
        question.choices = m_examiner->key().choices;
        question.unit = answerUnit(m_examiner->key().unit);
    }
    m_text->setText(qs(question.text));
    QStringList terms{tr("Points: %1").arg(numberText(question.points))};
    if (question.kind == QuestionKind::Script)
        terms << tr("Your script is marked on other instances. It has %1 s and %2 MB for each.")
                     .arg(numberText(question.seconds), countText(kScriptMemoryMB));
    if (question.kind == QuestionKind::Number && m_shown->capacity)
        terms << capacityFacts(*m_shown->capacity);
    m_terms->setText(terms.join('\n'));
    m_terms->setVisible(homework);
    const bool ready = homework || m_examiner || question.kind >= QuestionKind::Plan;
    if (ready)
        m_form->setQuestion(question);
    m_form->setVisible(ready);
    m_act->setText(homework ? tr("Try my script") : tr("Check"));
    m_act->setVisible(!homework || question.kind == QuestionKind::Script);
    m_act->setEnabled(homework ? !question.answer.empty() : m_examiner != nullptr);
    if (question.solved && !homework)
        respond(tr("Right. %1").arg(qs(question.explanation)), "success");
    else if (question.kind == QuestionKind::Number && !question.answer.empty() && !parseNumber(question.answer))
        respond(tr("Please type a number."), "warning");
    else
        respond({}, "");
}

void LessonPanel::showProgress()
{
    const bool homework = m_lesson.isStudentCopy();
    const auto done = std::ranges::count_if(m_lesson.questions, [&](const Question& question) {
        return homework ? !question.answer.empty() : question.solved;
    });
    QStringList lines{(homework ? tr("Questions answered: %1 of %2.") : tr("Questions solved: %1 of %2."))
                          .arg(countText(done), countText(std::ssize(m_lesson.questions)))};
    const bool edited = homework && !sameModel(*m_opened, *m_document.scenario());
    if (edited)
        lines << tr("You have changed the scenario. Your answers will be marked on the original, so undo the change.");
    else if (homework)
        lines << tr("Save this file, and hand it in.");
    m_progress->setText(lines.join(' '));
    setRole(m_progress, edited ? "warning" : "muted");
    m_progress->setVisible(homework || m_lesson.questions.size() > 1);
    m_save->setVisible(homework);
    m_restart->setVisible(!homework && m_lesson != withoutProgress(m_lesson));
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

void LessonPanel::check()
{
    m_form->flush();
    const Question question = m_lesson.questions[questionNumber()];
    if (question.kind == QuestionKind::Number && !parseNumber(question.answer))
        return respond(tr("Please type a number."), "warning");
    if (question.answer.empty())
        return respond(question.kind == QuestionKind::Choice ? tr("Please choose one.") : tr("Please give an answer."),
                       "warning");
    respond(tr("Checking…"), "note");
    m_checking.startUnless(
        question.kind < QuestionKind::Plan,
        [examiner = m_examiner, answer = question.answer](Progress& progress) {
            return examiner->grade(answer, progress);
        },
        [this, question](const Grade& grade) {
            const bool right = grade.share == 1;
            if (right != question.solved)
                editLesson(tr("check the answer"),
                           [&](Lesson& lesson) { lesson.questions[questionNumber()].solved = right; });
            const QString said = qs(grade.remark + ' ' + (right ? question.explanation : question.hint)).trimmed();
            respond((right ? tr("Right. %1") : tr("Not yet. %1")).arg(said), right ? "success" : "warning");
        });
}

void LessonPanel::tryScript()
{
    respond(tr("Checking…"), "note");
    m_checking.start([scenario = m_shown, question = m_lesson.questions[questionNumber()]](
                         Progress& progress) { return runAnswerScript(scenario, question, question.answer, progress); },
                     [this](const Result& run) {
                         if (!run.answer())
                             return respond(qs(run.error), "error");
                         respond(tr("Your script runs. On your own instance it reaches %1.")
                                     .arg(qs(objectiveText(m_lesson, run.answer()->value))),
                                 "note");
                     });
}

void LessonPanel::respond(const QString& text, const char* role)
{
    m_response->setText(text.trimmed());
    setRole(m_response, role);
    m_response->setVisible(!text.isEmpty());
}

} // namespace cloudloom
