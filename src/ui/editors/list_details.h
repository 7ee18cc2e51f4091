#pragma once

#include "model/base/field.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace cloudloom {

class FieldEditor;
class ListPicture;

/// What stands under the line in which a load, a power curve or a signal is typed: its chart, a signal's step, and
/// buttons to clear it and to read it from a file.
class ListDetails : public QWidget {
    Q_OBJECT

public:
    /// `line` edits the numbers of the field, which for a signal are its values.
    ListDetails(const FieldInfo& field, FieldEditor& line);

    /// Shows it in the line too. Nothing stands for several objects whose values differ.
    void setValue(const std::optional<FieldValue>& value, double loadStep);

signals:
    void committed(const cloudloom::FieldValue& value);
    /// Empty once the step is allowed again.
    void faultChanged(const QString& fault);

private:
    FieldValue typedValue() const;
    void showPicture(const NumberList& values);
    void readFile(const QString& path);

    FieldInfo m_field;
    FieldEditor& m_line;
    ListPicture* m_picture;
    QLabel* m_note;
    QPushButton* m_clear;
    /// Null unless it is a signal.
    FieldEditor* m_step = nullptr;
    QWidget* m_stepRow = nullptr;
    double m_loadStep = 0;
};

} // namespace cloudloom
