#include "ui/shell/language_menu.h"

#include "ui/common/icons.h"
#include "ui/common/language_choice.h"
#include "ui/common/strings.h"
#include "ui/shell/main_window.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

QMenu* addLanguageMenu(QMenu& parent, const QString& title, const QString& usual, const LanguageChoice& choice)
{
    QMenu* menu = parent.addMenu(title);
    menu->setObjectName(choice.key());
    auto* group = new QActionGroup(menu);
    group->addAction(menu->addAction(usual));
    menu->addSeparator();
    for (const Language& language : languages())
        group->addAction(menu->addAction(qs(language.name)))->setData(qs(language.id));
    QObject::connect(menu, &QMenu::aboutToShow, group, [group, choice] {
        for (QAction* action : group->actions()) {
            action->setCheckable(true);
            action->setChecked(action->data().toString() == choice.id());
        }
    });
    QObject::connect(group, &QActionGroup::triggered,
                     [choice](const QAction* action) { choice.setId(action->data().toString()); });
    return menu;
}

} // namespace

void addLanguageMenus(MainWindow& window)
{
    QMenu* own = addLanguageMenu(*window.viewMenu(), MainWindow::tr("Lan&guage"), MainWindow::tr("Same as the &system"),
                                 LanguageChoice::ofWindow());
    // Whoever cannot read the menu still finds this.
    own->setIcon(icon("language"));
    QObject::connect(own, &QMenu::triggered, &window, &MainWindow::languageChosen);
    own->addSeparator();
    own->addAction(MainWindow::tr("The translations were made by a language model"))->setEnabled(false);
    addLanguageMenu(*window.viewMenu(), MainWindow::tr("Language of &figures and tables"),
                    MainWindow::tr("Same as the &window"), LanguageChoice::ofFigures());
}

} // namespace cloudloom
