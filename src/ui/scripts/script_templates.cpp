#include "ui/scripts/script_templates.h"

#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

struct ScriptTemplate {
    const char* stem;
    Text title;
    Text summary;
};

constexpr std::array kScriptTemplates{
    ScriptTemplate{"list_rule", Text::tr("List rule"), Text::tr("Places the tasks one by one, before time starts.")},
    ScriptTemplate{"dispatcher", Text::tr("Dispatcher"), Text::tr("Starts tasks as they become ready.")},
    ScriptTemplate{"grey_wolf", Text::tr("Grey wolf optimiser"), Text::tr("Searches, by having many plans evaluated.")},
    ScriptTemplate{"policy", Text::tr("Policy for services"),
                   Text::tr("Moves VMs between hosts as their loads change.")}};

constexpr std::array<std::pair<const char*, const char*>, 2> kScriptLanguages{{{"Lua", ".lua"}, {"Python", ".py"}}};

} // namespace

QMenu* makeTemplateMenu(QWidget* parent, const TemplateChosen& chosen)
{
    auto* templates = new QMenu(parent);
    for (const auto& [language, ending] : kScriptLanguages) {
        templates->addSeparator();
        for (const ScriptTemplate& offered : kScriptTemplates) {
            const QString file = QString(offered.stem) + ending;
            templates
                ->addAction(QObject::tr("%1 in %2").arg(qs(offered.title), language), parent,
                            [chosen, file] { chosen(file); })
                ->setObjectName("template-" + file);
        }
    }
    return templates;
}

QWidget* makeTemplateInvitation(const TemplateChosen& chosen)
{
    auto* page = new QWidget;
    setRole(page, "surface");
    auto* grid = new QGridLayout(page);
    grid->setSpacing(12);
    grid->addWidget(plainLabel(QObject::tr("Try your own algorithm"), "title"), 1, 1, 1, 4);
    grid->addWidget(
        plainLabel(QObject::tr("Start from a template that works, change it, and press Run. It is simulated, "
                               "checked and compared like any other method."),
                   "muted", true),
        2, 1, 1, 4);
    int row = 3;
    for (const ScriptTemplate& offered : kScriptTemplates) {
        grid->addWidget(plainLabel(qs(offered.title), "heading"), row, 1);
        grid->addWidget(plainLabel(qs(offered.summary), "", true), row, 2);
        int column = 3;
        for (const auto& [language, ending] : kScriptLanguages) {
            const QString file = QString(offered.stem) + ending;
            auto* button = new QPushButton(language);
            button->setObjectName("start-" + file);
            button->setAccessibleName(QObject::tr("%1 in %2").arg(qs(offered.title), language));
            QObject::connect(button, &QPushButton::clicked, page, [chosen, file] { chosen(file); });
            grid->addWidget(button, row, column++);
        }
        ++row;
    }
    grid->setRowStretch(0, 2);
    grid->setRowStretch(row, 3);
    grid->setColumnMinimumWidth(2, page->fontMetrics().horizontalAdvance('0') * 42);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(5, 1);
    return page;
}

} // namespace cloudloom
