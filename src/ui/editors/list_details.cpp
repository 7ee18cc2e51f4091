#include "ui/editors/list_details.h"

#include "ui/common/field_editor.h"
#include "ui/common/file_prompts.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/editors/list_picture.h"
#include "ui/editors/signal_dialog.h"

#include <QHBoxLayout>
#include <QPointer>
#include <QPushButton>

namespace cloudloom {

ListDetails::ListDetails(const FieldInfo& field, FieldEditor& line)
    : m_field(field),
      m_line(line),
      m_picture(new ListPicture(field)),
      m_note(plainLabel(tr("The curve replaces the idle power and the busy power."), "muted", true)),
      m_clear(new QPushButton(tr("Clear")))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    auto* buttons = new QHBoxLayout;
    if (field.kind == FieldKind::Signal) {
        m_step = new FieldEditor({.key = field.key + "Step",
                                  .label = Text::tr("Each value lasts"),
                                  .unit = Text::tr("s"),
                                  .minimum = limits::kSmallestRate});
        m_step->setValue(Signal().step);
        m_stepRow = new QWidget;
        auto* row = new QHBoxLayout(m_stepRow);
        row->setContentsMargins({});
        row->addWidget(plainLabel(qs(m_step->field().label), "muted", true));
        row->addWidget(m_step, 1);
        column->addWidget(m_stepRow);
        connect(m_step, &FieldEditor::committed, this, [this] { emit committed(typedValue()); });
        connect(m_step, &FieldEditor::changed, this, [this] { emit faultChanged(m_step->fault()); });
        auto* read = new QPushButton(tr("Read a file…"));
        read->setObjectName(qs(field.key) + "Read");
        read->setToolTip(tr("Copy the values from a CSV file of times and values"));
        connect(read, &QPushButton::clicked, this, [this] {
            askToOpen(window(), {qs(m_field.label), {}, tr("All files (*)")},
                      [self = QPointer(this)](const QString& path) {
                          if (self)
                              self->readFile(path);
                      });
        });
        buttons->addStretch();
        buttons->addWidget(read);
    } else {
        buttons->addWidget(m_note, 1);
        buttons->addStretch();
    }
    if (m_step)
        m_note->setParent(this);
    m_clear->setObjectName(qs(field.key) + "Clear");
    buttons->addWidget(m_clear);
    column->addWidget(m_picture);
    column->addLayout(buttons);
    connect(m_clear, &QPushButton::clicked, this, [this] {
        m_line.setFocus();
        emit committed(m_step ? FieldValue(Signal()) : FieldValue(NumberList()));
    });
    connect(&line, &FieldEditor::committed, this, [this] { emit committed(typedValue()); });
    // The chart follows the typing.
    connect(&line, &FieldEditor::changed, this, [this] { showPicture(std::get<NumberList>(m_line.value())); });
}

FieldValue ListDetails::typedValue() const
{
    const auto& values = std::get<NumberList>(m_line.value());
    if (!m_step)
        return values;
    return values.empty() ? Signal() : Signal{std::get<double>(m_step->value()), values};
}

void ListDetails::showPicture(const NumberList& values)
{
    const double step = m_field.key == "load" ? m_loadStep : 0;
    m_picture->setList(values, m_step ? std::get<double>(m_step->value()) : step);
    m_picture->setVisible(!values.empty());
}

void ListDetails::setValue(const std::optional<FieldValue>& value, double loadStep)
{
    m_loadStep = loadStep;
    Signal shown;
    if (value)
        shown = m_step ? std::get<Signal>(*value) : Signal{.values = std::get<NumberList>(*value)};
    m_line.setValue(shown.values);
    if (!value)
        m_line.setMixed();
    if (m_step) {
        m_step->setValue(shown.step);
        m_stepRow->setVisible(!shown.empty());
    }
    showPicture(shown.values);
    m_note->setVisible(m_field.key == "watts" && !shown.empty());
    m_clear->setVisible(!value || !shown.empty());
}

void ListDetails::readFile(const QString& path)
{
    auto* dialog = new SignalDialog(m_field, path, window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] { emit committed(dialog->chosenSignal()); });
    connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    dialog->open();
}

} // namespace cloudloom
