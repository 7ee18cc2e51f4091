#include "ui/scripts/consent.h"

#include "engine/scripting/script.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

using CommandAndScript = std::pair<std::string, std::string>;

std::set<CommandAndScript>& allowedCommands()
{
    static std::set<CommandAndScript> allowed;
    return allowed;
}

CommandAndScript codeOf(const RunSettings& settings)
{
    return {commandOf(settings.algorithm, settings.arguments), scriptIn(settings.arguments).text};
}

QWidget* listing(const std::string& text, const char* name, const Text& title, int lines)
{
    auto* view = new QPlainTextEdit(qs(text));
    view->setObjectName(name);
    view->setAccessibleName(qs(title));
    view->setReadOnly(true);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    view->setFixedHeight(view->fontMetrics().lineSpacing() * lines + 18);
    return view;
}

} // namespace

bool commandAllowed(const RunSettings& settings)
{
    const CommandAndScript code = codeOf(settings);
    return code.first.empty() || allowedCommands().contains(code);
}

void allowCommand(const RunSettings& settings)
{
    allowedCommands().insert(codeOf(settings));
}

bool askToStart(QWidget* parent, const RunSettings& settings)
{
    if (commandAllowed(settings))
        return true;
    const auto [command, script] = codeOf(settings);
    QDialog dialog(parent);
    dialog.setObjectName("consent");
    dialog.setWindowTitle(qs(Text::tr("Start a program?")));
    dialog.setMinimumWidth(dialog.fontMetrics().horizontalAdvance('0') * 100);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(plainLabel(qs(Text::tr("This command runs with all your rights on this computer. Start it only "
                                             "if you wrote it, or trust whoever did.")),
                                 "", true));
    // Blank lines must not push a part of it out of sight.
    column->addWidget(listing(qs(command).simplified().toStdString(), "consentCommand", Text::tr("Command"), 3));
    if (!script.empty()) {
        column->addWidget(
            plainLabel(qs(Text::tr("It is given the script %1:").arg(excerpt(scriptIn(settings.arguments).name)))));
        column->addWidget(listing(script, "consentScript", Text::tr("Script"), 14));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(qs(Text::tr("&Start it")), QDialogButtonBox::AcceptRole)->setObjectName("allowCommand");
    column->addWidget(buttons);
    buttons->button(QDialogButtonBox::Cancel)->setObjectName("refuseCommand");
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setFocus();
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() == QDialog::Accepted)
        allowCommand(settings);
    return commandAllowed(settings);
}

} // namespace cloudloom
