#pragma once

#include <QComboBox>
#include <QPointer>

#include <string>

namespace cloudloom {

class OpenScript;
class ScriptShelf;

/// Picks among the open scripts that an algorithm can run.
class ScriptChooser : public QComboBox {
    Q_OBJECT

public:
    explicit ScriptChooser(QWidget* parent = nullptr);

    /// `other` is the text of a first entry that stands for none of them. Empty leaves that out.
    void list(const ScriptShelf& shelf, const std::string& algorithm, const QString& other, const OpenScript* current);
    OpenScript* script() const { return m_listed.value(currentIndex()); }

private:
    QList<QPointer<OpenScript>> m_listed;
};

} // namespace cloudloom
