#include "ui/homework/homework_dialog.h"

#include "model/formats/output_file.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/homework/assignments.h"
#include "ui/homework/marks_view.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

QString homeworkSetting(const QString& name)
{
    return QSettings().value("homework/" + name).toString();
}

/// The window has no working directory that a user knows of.
QString typedPath(const QLineEdit* line)
{
    const QString text = line ? line->text().trimmed() : QString();
    return text.isEmpty() ? text : QDir::home().absoluteFilePath(text.startsWith("~/") ? text.mid(2) : text);
}

} // namespace

HomeworkDialog::HomeworkDialog(Purpose purpose, const Document& document, QWidget* parent)
    : QDialog(parent),
      m_purpose(purpose),
      m_document(document),
      m_fields(new QWidget),
      m_form(new QFormLayout(m_fields)),
      m_assignment(new QComboBox),
      m_about(plainLabel({}, "muted", true)),
      m_editCopy(new QPushButton(tr("Edit a copy"))),
      m_secret(new QLineEdit),
      m_progress(new QProgressBar),
      m_message(plainLabel({}, "note", true)),
      m_marks(new MarksView),
      m_start(new QPushButton)
{
    const bool marking = purpose == Purpose::Mark;
    setObjectName("homeworkDialog");
    setWindowTitle(marking ? tr("Mark homework") : tr("Set homework"));
    m_form->setContentsMargins({});
    addAssignmentRows();
    m_classList = addPathRow("classList", tr("Class list"), {{tr("Choose…"), QFileDialog::ExistingFile}});
    m_classList->setPlaceholderText(tr("A CSV file with the columns id and name"));
    if (marking) {
        m_returned =
            addPathRow("returnedFiles", tr("Returned files"),
                       {{tr("Folder…"), QFileDialog::Directory}, {tr("Zip file…"), QFileDialog::ExistingFile}});
        m_output = addPathRow("marksFile", tr("Save the marks as"), {{tr("Choose…"), QFileDialog::AnyFile}});
        m_output->setPlaceholderText(tr("A CSV file. The feedback goes into a folder beside it"));
    } else {
        m_output = addPathRow("handoutFolder", tr("Folder for the files"), {{tr("Choose…"), QFileDialog::Directory}});
    }
    m_progress->setAccessibleName(tr("Progress"));
    m_message->setObjectName("homeworkMessage");
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_start->setObjectName("startHomework");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_start, QDialogButtonBox::ActionRole);
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : QList<QWidget*>{m_fields, m_progress, m_message})
        column->addWidget(part);
    column->addWidget(m_marks, 1);
    column->addStretch();
    column->addWidget(buttons);
    m_start->setDefault(true);
    m_marks->setVisible(marking);
    resize(fontMetrics().horizontalAdvance('0') * (marking ? 130 : 90), fontMetrics().height() * (marking ? 36 : 20));

    auto* poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this, [this] { m_progress->setValue(qRound(100 * m_job.fraction())); });
    poll->start(100);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_start, &QPushButton::clicked, this, [this] { m_job.busy() ? m_job.cancel() : start(); });
    connect(&m_job, &Job::busyChanged, this, &HomeworkDialog::showBusy);
    connect(&m_job, &Job::failed, this, [this](const QString& cause) { tell(cause, "error"); });
    showBusy(false);
    tell({}, "note");
    showAssignment();
}

void HomeworkDialog::addAssignmentRows()
{
    m_assignment->setObjectName("assignment");
    m_assignment->setAccessibleName(tr("Assignment"));
    m_assignment->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const std::string& id : shippedAssignments())
        m_assignment->addItem(qs(loadAssignment(id).name), qs(id));
    const QString last = homeworkSetting("assignment");
    if (m_assignment->findData(last) >= 0 || QFileInfo::exists(last))
        chooseFile(last);
    const std::optional<Lesson>& open = m_document.scenario()->lesson;
    if (open && !open->questions.empty() && !open->isStudentCopy()) {
        const QString path = m_document.origin().path;
        if (path.isEmpty()) {
            m_assignment->addItem(tr("The open scenario"), QString());
        } else {
            const int before = m_assignment->currentIndex();
            chooseFile(path);
            if (m_purpose == Purpose::Mark && !last.isEmpty())
                m_assignment->setCurrentIndex(before);
        }
    }
    auto* other = new QPushButton(tr("Another file…"));
    other->setObjectName("chooseAssignment");
    m_editCopy->setObjectName("editAssignment");
    m_editCopy->setToolTip(tr("Opens this assignment in the window, so that you can change it and save it."));
    auto* row = new QHBoxLayout;
    row->addWidget(m_assignment, 1);
    row->addWidget(other);
    row->addWidget(m_editCopy);
    m_form->addRow(tr("Assignment"), row);
    m_form->addRow(QString(), m_about);
    m_secret->setObjectName("homeworkSecret");
    m_secret->setAccessibleName(tr("Secret word"));
    m_secret->setPlaceholderText(tr("Optional. Use the same word to set the homework and to mark it"));
    m_form->addRow(tr("Secret word"), m_secret);
    connect(m_assignment, &QComboBox::currentIndexChanged, this, &HomeworkDialog::showAssignment);
    connect(other, &QPushButton::clicked, this,
            [this] { browse(QFileDialog::ExistingFile, {}, [this](const QString& path) { chooseFile(path); }); });
    connect(m_editCopy, &QPushButton::clicked, this, [this] {
        const Scenario copy = loadAssignment(assignment().toStdString());
        accept();
        emit copyWanted(copy);
    });
}

QLineEdit* HomeworkDialog::addPathRow(const QString& name, const QString& label, const QList<Browser>& browsers)
{
    auto* line = new QLineEdit(homeworkSetting(name));
    line->setObjectName(name);
    line->setAccessibleName(label);
    line->setLayoutDirection(Qt::LeftToRight);
    auto* row = new QHBoxLayout;
    row->addWidget(line, 1);
    for (const Browser& browser : browsers) {
        auto* button = new QPushButton(browser.text);
        connect(button, &QPushButton::clicked, this, [this, line, mode = browser.mode] {
            browse(mode, typedPath(line), [line](const QString& path) { line->setText(path); });
        });
        row->addWidget(button);
    }
    m_form->addRow(label, row);
    return line;
}

void HomeworkDialog::browse(QFileDialog::FileMode mode, const QString& from,
                            const std::function<void(const QString&)>& chosen)
{
    auto* dialog =
        new QFileDialog(this, windowTitle(), QFileInfo(from.isEmpty() ? typedPath(m_classList) : from).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    if (mode == QFileDialog::AnyFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix("csv");
        // start() asks, also for a name that was typed.
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
    }
    connect(dialog, &QFileDialog::fileSelected, this, chosen);
    dialog->open();
}

void HomeworkDialog::chooseFile(const QString& path)
{
    if (m_assignment->findData(path) < 0)
        m_assignment->addItem(QFileInfo(path).fileName(), path);
    m_assignment->setCurrentIndex(m_assignment->findData(path));
}

QString HomeworkDialog::assignment() const
{
    return m_assignment->currentData().toString();
}

bool HomeworkDialog::shipped() const
{
    return m_assignment->currentIndex() < std::ssize(shippedAssignments());
}

void HomeworkDialog::showAssignment()
{
    m_about->setText(shipped() ? qs(loadAssignment(assignment().toStdString()).description) : assignment());
    m_editCopy->setVisible(shipped() && m_purpose == Purpose::Make);
    // A lecturer's own file holds its secret.
    m_form->setRowVisible(m_secret, shipped());
    m_secret->setText(shipped() ? homeworkSetting("secret-" + assignment()) : QString());
}

QString HomeworkDialog::fault() const
{
    if (assignment().isEmpty() || (assignment() == m_document.origin().path && m_document.modified()))
        return tr("Save the open scenario first. Marking needs the same file from which the homework was made.");
    for (const QLineEdit* line : {m_classList, m_returned, m_output}) {
        if (line && typedPath(line).isEmpty())
            return tr("Please fill in this field: %1").arg(line->accessibleName());
    }
    return {};
}

void HomeworkDialog::start()
{
    if (const QString cause = fault(); !cause.isEmpty())
        return tell(cause, "warning");
    if (m_purpose == Purpose::Mark && QFileInfo(typedPath(m_output)).isFile()) {
        QMessageBox box(QMessageBox::NoIcon, windowTitle(), {}, QMessageBox::Yes | QMessageBox::Cancel, this);
        box.setTextFormat(Qt::PlainText);
        box.setText(tr("%1 is already there. Replace it and its feedback?").arg(typedPath(m_output)));
        if (box.exec() != QMessageBox::Yes)
            return;
    }
    QSettings settings;
    settings.setValue("homework/assignment", assignment());
    if (shipped())
        settings.setValue("homework/secret-" + assignment(), m_secret->text());
    for (const QLineEdit* line : {m_classList, m_returned, m_output}) {
        if (line)
            settings.setValue("homework/" + line->objectName(), typedPath(line));
    }
    tell({}, "note");
    m_marks->setMarks({});
    m_job.start(
        [source = assignment().toStdString(), secret = m_secret->text().trimmed().toStdString(),
         classList = typedPath(m_classList).toStdString(), returned = typedPath(m_returned).toStdString(),
         output = typedPath(m_output).toStdString()](Progress& progress) {
            Scenario scenario = loadAssignment(source);
            if (!secret.empty())
                scenario.lesson->secret = secret;
            const ClassList list = readClassList(classList);
            const Assignment homework(std::move(scenario), list.students);
            Outcome outcome;
            if (returned.empty()) {
                const Handouts handouts = writeHandouts(homework, output, progress);
                outcome = {handoutsSummary(handouts, output), handouts.warnings};
            } else {
                const Marks marks = markHomework(homework, readReturnedFiles(returned, progress), progress);
                writeFile(output, marksCsv(marks));
                writeFeedback(marks, feedbackFolderOf(output));
                outcome = {marksSummary(marks, output, feedbackFolderOf(output)), marks.warnings, marks};
            }
            outcome.warnings.insert(outcome.warnings.end(), list.warnings.begin(), list.warnings.end());
            return outcome;
        },
        [this](const Outcome& outcome) { showOutcome(outcome); });
}

void HomeworkDialog::showOutcome(const Outcome& outcome)
{
    Names lines{outcome.summary};
    if (outcome.marks)
        m_marks->setMarks(*outcome.marks, outcome.warnings);
    // The table of marks has them all.
    const std::size_t shown = std::min<std::size_t>(outcome.warnings.size(), outcome.marks ? 1 : 6);
    lines.insert(lines.end(), outcome.warnings.begin(), outcome.warnings.begin() + static_cast<std::ptrdiff_t>(shown));
    tell(qs(join(lines, "\n")), outcome.warnings.empty() ? "success" : "warning");
}

void HomeworkDialog::showBusy(bool busy)
{
    m_fields->setEnabled(!busy);
    m_progress->setVisible(busy);
    m_start->setText(busy ? tr("Stop") : m_purpose == Purpose::Mark ? tr("Mark the files") : tr("Make the files"));
}

void HomeworkDialog::tell(const QString& text, const char* role)
{
    m_message->setText(text);
    setRole(m_message, role);
    m_message->setVisible(!text.isEmpty());
}

} // namespace cloudloom
