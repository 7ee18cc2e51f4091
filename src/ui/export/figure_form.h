#pragma once

#include "ui/export/figure_source.h"

#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>

namespace cloudloom {

class ParameterForm;

/// The settings of one figure. It shows those that apply to it.
class FigureForm : public QWidget {
    Q_OBJECT

public:
    explicit FigureForm(QWidget* parent = nullptr);

    /// All of them: those that are not given go back to the preset's values.
    void setSettings(const FigurePreset& preset, const Arguments& settings);
    /// Only the size and the font.
    void setPreset(const FigurePreset& preset);
    /// Shows the rows that apply, with the figure's own words and choices.
    void setTraits(const FigureTraits& traits);

    /// Those that apply, and differ from the preset's.
    Arguments settings() const;
    QString fault() const;

signals:
    void changed();

private:
    void showChoices(const std::string& key, const std::vector<FigureChoice>& choices);
    void showNames(const QStringList& names);

    const FigurePreset* m_preset = &figurePresets().front();
    FigureTraits m_traits;
    /// The settings that have controls of their own.
    Arguments m_chosen;
    QMap<QString, QString> m_newNames;
    QFormLayout* m_choiceForm;
    std::map<std::string, QListWidget*> m_lists;
    QComboBox* m_relative;
    ParameterForm* m_form;
    QFormLayout* m_nameForm;
};

} // namespace cloudloom
