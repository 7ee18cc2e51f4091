#pragma once

#include <QMessageBox>

#include <functional>

namespace cloudloom {

/// Says that a database failed, with a button that asks for another. It comes back until one works or the user
/// declines, and then deletes itself.
class ElsewhereBox : public QMessageBox {
    Q_OBJECT

public:
    ElsewhereBox(QWidget* parent, const QString& title, const QString& accept, const QString& decline);

    void explain(const QString& loss, const QString& cause);

    /// Gets the path of a new or an existing database. What it throws is shown as the new cause.
    std::function<void(const QString&)> use;

signals:
    /// Either way.
    void settled();

private:
    void askForDatabase();
    void tryDatabase(const QString& path);

    QString m_loss;
};

} // namespace cloudloom
