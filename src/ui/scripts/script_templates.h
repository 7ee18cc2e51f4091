#pragma once

#include <QString>

#include <functional>

class QMenu;
class QWidget;

namespace cloudloom {

/// Gets the name of the chosen file in resources/scripts.
using TemplateChosen = std::function<void(const QString&)>;

QMenu* makeTemplateMenu(QWidget* parent, const TemplateChosen& chosen);
/// What the Script workspace shows while no script is open.
QWidget* makeTemplateInvitation(const TemplateChosen& chosen);

} // namespace cloudloom
