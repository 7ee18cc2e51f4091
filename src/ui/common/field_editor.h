#pragma once

#include "model/base/field.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace cloudloom {

/// Reads a value as it is typed in the user's locale. Throws InputError with the cause, also for one out of range.
FieldValue parseTyped(const FieldInfo& field, const QString& text);
/// The text that parseTyped reads back.
QString typedText(const FieldValue& value);

/// A message for a dialog that has a control for whatever the message's flags would set.
QString withoutFlags(const std::string& message);

/// Edits one value of any field, and shows its unit. A value that the field does not allow is marked, and not taken.
/// The control inside carries the field's key as its object name.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    explicit FieldEditor(FieldInfo field, QWidget* parent = nullptr);

    const FieldInfo& field() const { return m_field; }
    /// The last allowed value.
    const FieldValue& value() const { return m_value; }
    void setValue(const FieldValue& value);
    /// For a choice among the user's own names: replaces what it offers. `none` stands for the empty name.
    void offer(const Names& names, const QString& none);
    /// For several objects whose values differ.
    void setMixed();
    /// Why the text in it is not allowed; empty if it is.
    const QString& fault() const { return m_fault; }

signals:
    /// With each keystroke or choice, allowed or not.
    void changed();
    /// The user has finished giving an allowed value.
    void committed();

private:
    void buildLine();
    void readLine();
    void setFault(const QString& fault);
    void choose(FieldValue value);

    FieldInfo m_field;
    FieldValue m_value;
    QString m_fault;
    QLineEdit* m_line = nullptr;
    QComboBox* m_combo = nullptr;
    QCheckBox* m_check = nullptr;
};

} // namespace cloudloom
