#include "ui/common/field_editor.h"

#include "model/base/errors.h"
#include "ui/common/strings.h"
#include "ui/common/typed_lists.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace cloudloom {

FieldValue parseTyped(const FieldInfo& field, const QString& text)
{
    const bool numeric = field.kind == FieldKind::Number || field.kind == FieldKind::Whole;
    const QString typed = numeric ? withLatinDigits(text).trimmed() : text;
    // Where points group thousands, Qt would read 0.125 as 125.
    static const QRegularExpression fraction("^[-+]?0[.,]");
    QLocale locale;
    if (typed.contains(fraction))
        locale.setNumberOptions(QLocale::RejectGroupSeparator);
    bool local = false;
    const double number = numeric ? locale.toDouble(typed, &local) : 0;
    FieldValue value = number;
    if (field.kind == FieldKind::Numbers)
        value = parseTypedList(field, text);
    else if (!local || !std::isfinite(number))
        value = parseValue(field, typed.toStdString());
    if (const auto cause = objection(field, value))
        throw InputError(*cause);
    return value;
}

QString typedText(const FieldValue& value)
{
    if (const auto* numbers = std::get_if<NumberList>(&value))
        return typedListText(*numbers);
    QString text = qs(valueText(value));
    if (!std::holds_alternative<double>(value))
        return text;
    QString local;
    for (const QChar each : text)
        local +=
            each.isDigit() ? QLocale().toString(each.digitValue()) : (each == '.' ? QLocale().decimalPoint() : each);
    return local;
}

QString withoutFlags(const std::string& message)
{
    static const QRegularExpression flags(R"( ?[(（]--[^()（）]*[)）])");
    return qs(message).remove(flags);
}

FieldEditor::FieldEditor(FieldInfo field, QWidget* parent) : QWidget(parent), m_field(std::move(field))
{
    QWidget* control = nullptr;
    if (m_field.kind == FieldKind::Flag) {
        control = m_check = new QCheckBox;
        connect(m_check, &QCheckBox::clicked, this, [this](bool checked) { choose(checked); });
    } else if (m_field.kind == FieldKind::Choice) {
        control = m_combo = new QComboBox;
        m_combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const Choice& choice : m_field.choices)
            m_combo->addItem(qs(choice.label), qs(choice.key));
        connect(m_combo, &QComboBox::activated, this,
                [this](int index) { choose(m_combo->itemData(index).toString().toStdString()); });
    } else {
        buildLine();
        control = m_line;
    }
    control->setObjectName(qs(m_field.key));
    control->setAccessibleName(qs(m_field.label));
    setToolTip(plainTip(qs(m_field.help)));
    setFocusProxy(control);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(control, 1);
    if (!m_field.unit.empty())
        layout->addWidget(plainLabel(qs(m_field.unit), "muted"));
}

void FieldEditor::buildLine()
{
    m_line = new QLineEdit;
    m_line->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 10);
    m_line->setMaxLength(std::numeric_limits<int>::max());
    connect(m_line, &QLineEdit::textEdited, this, &FieldEditor::readLine);
    connect(m_line, &QLineEdit::editingFinished, this, [this] {
        if (m_line->isModified() && m_fault.isEmpty()) {
            m_line->setModified(false);
            emit committed();
        }
    });
}

void FieldEditor::setValue(const FieldValue& value)
{
    m_value = value;
    if (m_check) {
        m_check->setTristate(false);
        m_check->setChecked(std::get<bool>(value));
    } else if (m_combo) {
        m_combo->setCurrentIndex(m_combo->findData(typedText(value)));
    } else {
        m_line->setPlaceholderText(qs(m_field.whenAbsent));
        m_line->setText(typedText(value));
        m_line->setCursorPosition(0);
        setFault({});
    }
}

void FieldEditor::offer(const Names& names, const QString& none)
{
    m_combo->clear();
    m_combo->addItem(none, QString(""));
    for (const std::string& name : names)
        m_combo->addItem(qs(name), qs(name));
}

void FieldEditor::setMixed()
{
    if (m_check) {
        m_check->setCheckState(Qt::PartiallyChecked);
    } else if (m_combo) {
        m_combo->setPlaceholderText(tr("mixed"));
        m_combo->setCurrentIndex(-1);
    } else {
        m_line->setPlaceholderText(tr("mixed"));
        m_line->clear();
        setFault({});
    }
}

void FieldEditor::readLine()
{
    try {
        m_value = parseTyped(m_field, m_line->text());
        setFault({});
    } catch (const InputError& error) {
        setFault(tr("%1: %2.").arg(qs(m_field.label), error.what()));
    }
    emit changed();
}

void FieldEditor::setFault(const QString& fault)
{
    m_fault = fault;
    m_line->setToolTip(plainTip(fault));
    setRole(m_line, fault.isEmpty() ? "" : "invalid");
}

void FieldEditor::choose(FieldValue value)
{
    setValue(m_value = std::move(value));
    emit changed();
    emit committed();
}

} // namespace cloudloom
