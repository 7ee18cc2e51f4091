#pragma once

#include "ui/common/field_editor.h"

class QFormLayout;

namespace cloudloom {

/// The form that a list of parameters describes.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    explicit ParameterForm(QWidget* parent = nullptr);

    /// Shows `values` where they are given and of the right kind, else the initial ones.
    void setParameters(const std::vector<Parameter>& parameters, const Arguments& values = {});
    /// Null if there is no such parameter.
    FieldEditor* editor(const std::string& key) const;
    void setRowVisible(const std::string& key, bool visible);

    Arguments arguments() const;
    /// What is wrong in the first row that is shown and not allowed; empty if there is none.
    QString fault() const;

signals:
    void changed();

private:
    QFormLayout* m_layout;
    std::vector<FieldEditor*> m_editors;
};

} // namespace cloudloom
