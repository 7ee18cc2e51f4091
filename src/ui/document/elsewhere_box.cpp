#include "ui/document/elsewhere_box.h"

#include <QtWidgets>

#include <exception>

namespace cloudloom {

ElsewhereBox::ElsewhereBox(QWidget* parent, const QString& title, const QString& accept, const QString& decline)
    : QMessageBox(Warning, title, {}, NoButton, parent)
{
    setTextFormat(Qt::PlainText);
    QPushButton* elsewhere = addButton(accept, AcceptRole);
    elsewhere->setObjectName("elsewhere");
    setDefaultButton(elsewhere);
    setEscapeButton(addButton(decline, RejectRole));
    connect(this, &QDialog::finished, this,
            [this, elsewhere] { clickedButton() == elsewhere ? askForDatabase() : emit settled(); });
    connect(this, &ElsewhereBox::settled, this, &QObject::deleteLater);
}

void ElsewhereBox::explain(const QString& loss, const QString& cause)
{
    m_loss = loss;
    setText(loss + "\n\n" + cause);
}

void ElsewhereBox::askForDatabase()
{
    auto* dialog = new QFileDialog(parentWidget(), tr("Choose a new or an existing database"), QDir::homePath(),
                                   tr("Databases of runs (*.sqlite *.db)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // Runs are added to a database that is there, and any other file is refused.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->setDefaultSuffix("sqlite");
    dialog->selectFile("runs.sqlite");
    connect(dialog, &QDialog::accepted, this, [this, dialog] { tryDatabase(dialog->selectedFiles().value(0)); });
    connect(dialog, &QDialog::rejected, this, [this] { open(); });
    dialog->open();
}

void ElsewhereBox::tryDatabase(const QString& path)
{
    QApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restore = qScopeGuard(QApplication::restoreOverrideCursor);
    try {
        use(path);
        emit settled();
    } catch (const std::exception& error) {
        explain(m_loss, error.what());
        open();
    }
}

} // namespace cloudloom
