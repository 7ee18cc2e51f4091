#include "ui/export/export_prompts.h"

#include "ui/common/language_choice.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QtWidgets>

namespace cloudloom {

void askWhereToExport(QWidget* parent, const QStringList& filters, const QString& name,
                      const std::function<void(const QString&)>& save)
{
    const QString stem = name.toLower()
                             .replace(QRegularExpression("\\W+", QRegularExpression::UseUnicodePropertiesOption), "-")
                             .left(60);
    auto* dialog = new QFileDialog(parent, QObject::tr("Export"), QSettings().value("exportFolder").toString());
    const auto follow = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section('.', -1).chopped(1));
    };
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectFile(stem);
    follow(filters.front());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, follow);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [save](const QString& path) {
        QSettings().setValue("exportFolder", QFileInfo(path).path());
        save(path);
    });
    dialog->open();
}

QStringList tableFilters()
{
    return {QObject::tr("LaTeX table (*.tex)"), QObject::tr("Markdown table (*.md)"), QObject::tr("CSV data (*.csv)")};
}

void askToSaveTable(QWidget* parent, const std::function<ReportTable()>& make)
{
    ReportTable table = [&] {
        const Speaking speaking(figureLanguage());
        return make();
    }();
    const QString name = qs(table.caption);
    askWhereToExport(parent, tableFilters(), name, [parent, table = std::move(table)](const QString& path) {
        try {
            writeTable(table, path.toStdString());
        } catch (const InputError& error) {
            showError(parent, QObject::tr("The table was not saved"), error.what());
        }
    });
}

} // namespace cloudloom
