#include "ui/editors/signal_dialog.h"

#include "model/formats/time_table.h"
#include "ui/common/elided_label.h"
#include "ui/common/field_editor.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/editors/list_picture.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

struct SignalPreview {
    std::shared_ptr<const InputFile> file;
    Names columns;
    std::optional<SignalImport> read;
    std::string error;
};

SignalPreview previewSignal(SignalPreview preview, const std::string& path, const SignalOptions& options,
                            Progress& progress)
{
    if (!preview.file) {
        preview.file = std::make_shared<InputFile>(readInputFile(path, progress));
        const TableHead head = findTimeTableHead(preview.file->text).value_or(TableHead());
        for (std::size_t column = 0; column < head.titles.size(); ++column)
            preview.columns.push_back(nameOfColumn(head, column));
    }
    try {
        preview.read = readSignalTable(*preview.file, options, progress);
    } catch (const InputError& error) {
        preview.error = error.what();
    }
    return preview;
}

} // namespace

SignalDialog::SignalDialog(const FieldInfo& field, const QString& path, QWidget* parent)
    : QDialog(parent),
      m_kind(field.key == "carbon" ? SignalKind::Carbon : SignalKind::Price),
      m_path(path),
      m_times(makeChoice("timeColumn", tr("Column of the times"))),
      m_timeUnit(makeChoice("timeUnit", tr("Unit of the times"))),
      m_values(makeChoice("valueColumn", tr("Column of the values"))),
      m_unit(makeChoice("valueUnit", tr("Unit of the values"))),
      m_start(new QLineEdit),
      m_whole(new ListPicture(field)),
      m_firstDays(new ListPicture(field)),
      m_outcome(plainLabel({}, "muted", true))
{
    setObjectName("signalDialog");
    setWindowTitle(qs(field.label));
    for (const CellUnit& unit : unitsOf(Quantity::Moment))
        m_timeUnit->addItem(qs(unit.label), qs(unit.key));
    for (const SignalUnit& unit : signalUnits(m_kind))
        m_unit->addItem(qs(unit.key), qs(unit.key));
    m_start->setObjectName("signalStart");
    m_start->setAccessibleName(tr("Time 0 of the run"));
    m_start->setToolTip(plainTip(tr("A time of the file, such as 2022-07-01 06:00. The values before it come after the "
                                    "last value.")));
    m_outcome->setObjectName("signalOutcome");
    auto* name = new ElidedLabel("title");
    name->setText(QFileInfo(path).fileName());
    auto* form = new QFormLayout;
    styleForm(form);
    for (QWidget* control : std::initializer_list<QWidget*>{m_start, m_values, m_unit, m_times, m_timeUnit})
        form->addRow(plainLabel(control->accessibleName()), control);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(tr("Use these values"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("useSignal");
    m_accept->setDefault(true);
    auto* column = new QVBoxLayout(this);
    column->addWidget(name);
    column->addLayout(form);
    column->addWidget(plainLabel(tr("The first two days of the run (%1)").arg(qs(field.unit)), "heading"));
    column->addWidget(m_firstDays);
    column->addWidget(plainLabel(tr("All values (%1)").arg(qs(field.unit)), "heading"));
    column->addWidget(m_whole);
    column->addWidget(m_outcome, 1, Qt::AlignTop);
    column->addWidget(buttons);
    resize(620, 540);
    m_start->setFocus();

    m_pause.setSingleShot(true);
    m_pause.setInterval(250);
    connect(&m_pause, &QTimer::timeout, this, &SignalDialog::readAgain);
    connect(m_start, &QLineEdit::textEdited, this, &SignalDialog::followChoices);
    connect(&m_reading, &Job::failed, this, &SignalDialog::showOutcome);
    connect(buttons, &QDialogButtonBox::accepted, this, &SignalDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    readAgain();
}

QComboBox* SignalDialog::makeChoice(const char* name, const QString& label)
{
    auto* list = new QComboBox;
    list->setObjectName(name);
    list->setAccessibleName(label);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->addItem(tr("Detect from the content"));
    connect(list, &QComboBox::activated, this, &SignalDialog::followChoices);
    return list;
}

SignalOptions SignalDialog::options() const
{
    const auto choice = [](const QString& key, const QComboBox* column, const QComboBox* unit) {
        return QString("%1=%2:%3").arg(key, column->currentData().toString(), unit->currentData().toString());
    };
    return {
        m_kind,
        {choice("time", m_times, m_timeUnit).toStdString(), choice(signalKey(m_kind), m_values, m_unit).toStdString()},
        withLatinDigits(m_start->text()).toStdString()};
}

void SignalDialog::followChoices()
{
    m_reading.cancel();
    m_acceptWhenRead = false;
    m_accept->setEnabled(true);
    m_pause.start();
}

void SignalDialog::readAgain()
{
    m_pause.stop();
    m_read.reset();
    const auto work = [file = m_file, path = m_path.toStdString(), wanted = options()](Progress& progress) {
        return previewSignal({file}, path, wanted, progress);
    };
    m_reading.start(work, [this](SignalPreview preview) {
        m_file = preview.file;
        m_read = std::move(preview.read);
        for (const std::string& column : preview.columns) {
            m_times->addItem(qs(column), qs(column));
            m_values->addItem(qs(column), qs(column));
        }
        showOutcome(qs(preview.error));
        if (std::exchange(m_acceptWhenRead, false) && m_read)
            QDialog::accept();
    });
}

void SignalDialog::showOutcome(const QString& fault)
{
    m_accept->setEnabled(m_read.has_value());
    setRole(m_outcome, m_read ? "muted" : "fault");
    const Signal read = m_read ? m_read->signal : Signal();
    const auto first = static_cast<int>(std::min<double>(std::ceil(2 * kDay / read.step), read.values.size()));
    m_firstDays->setList(NumberList(std::vector(read.values.begin(), read.values.begin() + first)), read.step);
    m_whole->setList(read.values, read.step);
    if (!m_read) {
        m_outcome->setText(withoutFlags(fault.toStdString()).replace(m_path, QFileInfo(m_path).fileName()));
        return;
    }
    if (m_start->text().isEmpty())
        m_start->setPlaceholderText(qs(m_read->start));
    Names lines{Text::tr("Time 0 is %1. Each value lasts %2 s. The values are copied into the scenario.")
                    .arg(m_read->start, read.step)};
    lines.insert(lines.end(), m_read->warnings.begin(), m_read->warnings.end());
    m_outcome->setText(qs(join(lines, "\n")));
}

void SignalDialog::accept()
{
    if (m_pause.isActive())
        readAgain();
    m_acceptWhenRead = m_reading.busy();
    if (!m_reading.busy() && m_read)
        QDialog::accept();
}

} // namespace cloudloom
