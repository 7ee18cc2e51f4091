#include "ui/experiments/opening_dialogs.h"

#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

QDialog* openingDialog(QWidget* parent, const char* name, const QString& title, const QString& explanation)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName(name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(dialog->fontMetrics().horizontalAdvance('0') * 90);
    (new QVBoxLayout(dialog))->addWidget(plainLabel(explanation, "", true));
    return dialog;
}

QDialogButtonBox* addAnswers(QDialog* dialog, const QString& accepting, const char* name)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(accepting, QDialogButtonBox::AcceptRole)->setObjectName(name);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->layout()->addWidget(buttons);
    return buttons;
}

QComboBox* roleChooser(const ResultColumns& columns, std::size_t column)
{
    auto* chooser = new QComboBox;
    chooser->setObjectName(QString("role%1").arg(column));
    chooser->setAccessibleName(qs(columns.titles[column]));
    for (const Choice& choice : columnRoleChoices())
        chooser->addItem(qs(choice.label));
    chooser->setCurrentIndex(static_cast<int>(columns.roles[column].value_or(ColumnRole::Ignored)));
    return chooser;
}

} // namespace

void askForColumns(QWidget* parent, const ResultsPreview& preview, const std::function<void(ResultsChoice)>& chosen)
{
    QDialog* dialog = openingDialog(parent, "resultColumns", QObject::tr("Columns of the results"),
                                    QObject::tr("Say what each column holds. If every algorithm has a column of its "
                                                "own, mark each of those as Value."));
    if (!preview.doubt.empty())
        dialog->layout()->addWidget(plainLabel(qs(preview.doubt), "warning", true));
    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    grid->setColumnStretch(2, 1);
    grid->setHorizontalSpacing(14);
    std::vector<QComboBox*> choosers;
    const Names& titles = preview.columns.titles;
    const auto shortened = [&](const std::string& text, int letters) {
        return list->fontMetrics().elidedText(qs(text), Qt::ElideRight,
                                              list->fontMetrics().averageCharWidth() * letters);
    };
    for (int column = 0; column < std::ssize(titles); ++column) {
        Names cells;
        for (const Names& row : preview.rows)
            cells.push_back(row[column]);
        grid->addWidget(plainLabel(shortened(titles[column], 24)), column, 0);
        grid->addWidget(choosers.emplace_back(roleChooser(preview.columns, column)), column, 1);
        grid->addWidget(plainLabel(shortened(join(cells, partSeparator().toStdString()), 40), "muted"), column, 2);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    dialog->layout()->addWidget(scrollingColumn(list));
    auto* larger = new QCheckBox(QObject::tr("&Larger values are better"));
    larger->setObjectName("largerIsBetter");
    larger->setChecked(preview.largerIsBetter);
    dialog->layout()->addWidget(larger);
    addAnswers(dialog, QObject::tr("&Read the file"), "readColumns");
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        ResultsChoice choice{.largerIsBetter = larger->isChecked()};
        for (std::size_t column = 0; column < titles.size(); ++column)
            choice.roles.try_emplace(titles[column], static_cast<ColumnRole>(choosers[column]->currentIndex()));
        chosen(std::move(choice));
    });
    dialog->resize(dialog->sizeHint().expandedTo({0, 380}));
    dialog->open();
}

void askToReadFiles(QWidget* parent, const Names& files, const std::function<void()>& allowed)
{
    QDialog* dialog = openingDialog(
        parent, "fileConsent", QObject::tr("Read these files?"),
        QObject::tr(
            "The experiment asks for files that are outside its own folder, are hidden, or are not Lua scripts. Their "
            "content is stored with the runs, and goes into a report. Allow this only if you expect it."));
    auto* list = new QPlainTextEdit(qs(join(files, "\n")));
    list->setObjectName("consentFiles");
    list->setAccessibleName(QObject::tr("Files"));
    list->setReadOnly(true);
    list->setTabChangesFocus(true);
    list->setFixedHeight(list->fontMetrics().lineSpacing() * 7 + 18);
    dialog->layout()->addWidget(list);
    QPushButton* cancel = addAnswers(dialog, QObject::tr("&Read them"), "allowFiles")->button(QDialogButtonBox::Cancel);
    cancel->setObjectName("refuseFiles");
    cancel->setDefault(true);
    cancel->setFocus();
    QObject::connect(dialog, &QDialog::accepted, parent, allowed);
    dialog->open();
}

} // namespace cloudloom
