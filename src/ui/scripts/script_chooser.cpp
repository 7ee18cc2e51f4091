#include "ui/scripts/script_chooser.h"

#include "ui/scripts/script_shelf.h"

namespace cloudloom {

ScriptChooser::ScriptChooser(QWidget* parent) : QComboBox(parent)
{
    setAccessibleName(tr("Script"));
    setPlaceholderText(tr("None is open"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
}

void ScriptChooser::list(const ScriptShelf& shelf, const std::string& algorithm, const QString& other,
                         const OpenScript* current)
{
    clear();
    m_listed.clear();
    if (!other.isEmpty()) {
        addItem(other);
        m_listed.push_back(nullptr);
    }
    for (OpenScript* script : shelf.scripts()) {
        if (script->algorithm == algorithm) {
            addItem(script->name);
            m_listed.push_back(script);
        }
    }
    setCurrentIndex(static_cast<int>(m_listed.indexOf(current)));
}

} // namespace cloudloom
