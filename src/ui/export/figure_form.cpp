#include "ui/export/figure_form.h"

#include "engine/experiment/experiment.h"
#include "ui/common/parameter_form.h"
#include "ui/common/widgets.h"

#include <QCompleter>
#include <QFontDatabase>
#include <QLineEdit>

namespace cloudloom {
namespace {

constexpr const char* kRelativeSetting = "relative-to";
/// Past so many, the names are left to the command line.
constexpr int kMostNameRows = 40;

bool hasOwnControl(const std::string& key)
{
    return key == "panels" || key == "measures" || key == kRelativeSetting || key == "names";
}

Names tickedIn(const QListWidget& list)
{
    Names keys;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked)
            keys.push_back(list.item(row)->data(Qt::UserRole).toString().toStdString());
    }
    return keys;
}

} // namespace

FigureForm::FigureForm(QWidget* parent)
    : QWidget(parent),
      m_choiceForm(new QFormLayout),
      m_relative(new QComboBox),
      m_form(new ParameterForm),
      m_nameForm(new QFormLayout)
{
    std::vector<Parameter> plain;
    for (const Parameter& parameter : FigureStyle().parameters()) {
        const std::string key = parameter.field.key;
        if (!hasOwnControl(key))
            plain.push_back(parameter);
        if (!hasOwnControl(key) || key == "names")
            continue;
        QWidget* control = m_relative;
        if (key != kRelativeSetting) {
            control = m_lists[key] = new QListWidget;
            connect(m_lists[key], &QListWidget::itemChanged, this, [this, key] {
                m_chosen[key] = tickedIn(*m_lists.at(key));
                emit changed();
            });
        }
        QLabel* label = plainLabel(qs(parameter.field.label));
        label->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 16);
        control->setObjectName(qs(key));
        control->setAccessibleName(label->text());
        m_choiceForm->addRow(label, control);
    }
    m_relative->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_relative, &QComboBox::activated, this, [this] {
        m_chosen[kRelativeSetting] = m_relative->currentData().toString().toStdString();
        emit changed();
    });
    m_form->setParameters(plain);
    connect(m_form, &ParameterForm::changed, this, &FigureForm::changed);
    auto* fonts = new QCompleter(QFontDatabase::families(), this);
    fonts->setCaseSensitivity(Qt::CaseInsensitive);
    fonts->setFilterMode(Qt::MatchContains);
    m_form->findChild<QLineEdit*>("font")->setCompleter(fonts);
    connect(fonts, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& family) {
        m_form->editor("font")->setValue(family.toStdString());
        emit changed();
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(m_choiceForm);
    column->addWidget(m_form);
    column->addLayout(m_nameForm);
}

void FigureForm::setSettings(const FigurePreset& preset, const Arguments& settings)
{
    m_preset = &preset;
    m_chosen.clear();
    m_newNames.clear();
    for (const auto& [field, initial] : FigureStyle(preset).parameters()) {
        const auto given = settings.find(field.key);
        const bool usable = given != settings.end() && given->second.index() == initial.index();
        if (!hasOwnControl(field.key))
            m_form->editor(field.key)->setValue(usable ? given->second : initial);
        else if (usable && field.key == "names")
            m_newNames = newNamesOf(std::get<Names>(given->second));
        else if (usable)
            m_chosen[field.key] = given->second;
    }
    setTraits({});
}

void FigureForm::setPreset(const FigurePreset& preset)
{
    m_preset = &preset;
    for (const auto& [field, value] : FigureStyle(preset).parameters()) {
        if (field.key == "width" || field.key == "height" || field.key.starts_with("font"))
            m_form->editor(field.key)->setValue(value);
    }
}

void FigureForm::setTraits(const FigureTraits& traits)
{
    for (const Parameter& parameter : FigureStyle().parameters()) {
        if (const std::string& key = parameter.field.key; !hasOwnControl(key))
            m_form->setRowVisible(key, traits.takes(key));
    }
    m_form->findChild<QLineEdit*>("x-label")->setPlaceholderText(traits.xLabel);
    m_form->findChild<QLineEdit*>("y-label")->setPlaceholderText(traits.yLabel);
    // Controls are made anew only if they differ, or the one in use would lose the focus.
    for (const char* key : {"panels", "measures", kRelativeSetting}) {
        const auto choicesIn = [&](const FigureTraits& of) {
            return of.choices.contains(key) ? of.choices.at(key) : std::vector<FigureChoice>();
        };
        if (choicesIn(traits).empty() || choicesIn(traits) != choicesIn(m_traits))
            showChoices(key, choicesIn(traits));
    }
    if (traits.names != m_traits.names)
        showNames(traits.names);
    m_traits = traits;
}

void FigureForm::showChoices(const std::string& key, const std::vector<FigureChoice>& choices)
{
    const auto chosen = m_chosen.find(key);
    if (key == kRelativeSetting) {
        m_choiceForm->setRowVisible(m_relative, !choices.empty());
        m_relative->clear();
        for (const FigureChoice& choice : choices)
            m_relative->addItem(choice.label, qs(choice.key));
        const int index = chosen == m_chosen.end() ? 0 : m_relative->findData(qs(valueText(chosen->second)));
        m_relative->setCurrentIndex(std::max(index, 0));
        return;
    }
    QListWidget* list = m_lists.at(key);
    const QSignalBlocker quiet(list);
    m_choiceForm->setRowVisible(list, !choices.empty());
    list->clear();
    const Names keys = chosen == m_chosen.end() ? Names() : std::get<Names>(chosen->second);
    for (const FigureChoice& choice : choices) {
        auto* item = new QListWidgetItem(choice.label, list);
        item->setData(Qt::UserRole, qs(choice.key));
        item->setToolTip(plainTip(choice.label));
        item->setCheckState((keys.empty() ? choice.usual : std::ranges::count(keys, choice.key) > 0) ? Qt::Checked
                                                                                                     : Qt::Unchecked);
    }
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setFixedHeight(qRound(std::min<double>(list->count(), 4.5) * std::max(list->sizeHintForRow(0), 0)) +
                         2 * list->frameWidth() + 2);
}

void FigureForm::showNames(const QStringList& names)
{
    while (m_nameForm->rowCount() > 0)
        m_nameForm->removeRow(0);
    QWidget* previous = m_form->editor("legend")->focusProxy();
    for (const QString& own : names.mid(0, kMostNameRows)) {
        auto* name = new QLineEdit(m_newNames.value(own, own));
        QLabel* label = plainLabel(m_nameForm->rowCount() == 0 ? tr("Names") : QString());
        label->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 16);
        name->setObjectName("legendName");
        name->setAccessibleName(tr("Legend entry %1").arg(own));
        m_nameForm->addRow(label, name);
        setTabOrder(std::exchange(previous, name), name);
        connect(name, &QLineEdit::textEdited, this, [this, own](const QString& text) {
            m_newNames[own] = text;
            emit changed();
        });
    }
}

Arguments FigureForm::settings() const
{
    Arguments all = m_form->arguments();
    all.insert(m_chosen.begin(), m_chosen.end());
    Names names;
    for (const QString& own : m_traits.names) {
        if (m_newNames.value(own, own) != own)
            names.push_back((own + ':' + m_newNames[own]).toStdString());
    }
    all["names"] = names;
    std::erase_if(all, [&](const auto& setting) { return !m_traits.takes(setting.first); });
    return changedArguments(FigureStyle(*m_preset).parameters(), all);
}

QString FigureForm::fault() const
{
    for (const auto& [key, list] : m_lists) {
        if (list->count() > 0 && m_chosen.contains(key) && tickedIn(*list).empty())
            return tr("%1: tick at least one.").arg(list->accessibleName());
    }
    return m_form->fault();
}

} // namespace cloudloom
