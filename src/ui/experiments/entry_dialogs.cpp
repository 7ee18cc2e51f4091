#include "ui/experiments/entry_dialogs.h"

#include "engine/algorithms/queue_policy.h"
#include "engine/experiment/kind_of_work.h"
#include "engine/experiment/sweeps.h"
#include "engine/generators/generator.h"
#include "engine/run/registry.h"
#include "ui/common/parameter_form.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/editors/workflow_files.h"
#include "ui/runs/algorithm_chooser.h"
#include "ui/scripts/script_chooser.h"
#include "ui/scripts/script_shelf.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

/// Stays open, showing the cause, for as long as `take` throws InputError.
void openEntryDialog(QWidget* parent, const QString& title, const QList<QWidget*>& parts,
                     const std::function<void()>& take)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("entryDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(dialog->fontMetrics().horizontalAdvance('0') * 64);
    QLabel* fault = plainLabel({}, "fault", true);
    fault->setObjectName("entryFault");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("acceptEntry");
    auto* column = new QVBoxLayout(dialog);
    for (QWidget* part : parts + QList<QWidget*>{fault, buttons})
        column->addWidget(part);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [dialog, fault, take] {
        try {
            take();
            dialog->accept();
        } catch (const InputError& error) {
            fault->setText(error.what());
        }
    });
    dialog->open();
}

ParameterForm* formOf(const std::vector<Parameter>& parameters, const Arguments& values)
{
    auto* form = new ParameterForm;
    form->setParameters(parameters, values);
    return form;
}

Arguments validArguments(const ParameterForm& form)
{
    if (!form.fault().isEmpty())
        throw InputError(form.fault().toStdString());
    return form.arguments();
}

ParameterForm* nameForm(const std::string& name)
{
    return formOf({{{"entryName", Text::tr("Name"), FieldKind::Text}, name}}, {});
}

std::string typedName(const ParameterForm& form)
{
    return std::get<std::string>(form.arguments().at("entryName"));
}

struct GeneratorTab {
    const Generator* generator;
    QCheckBox* used;
    ParameterForm* form;
    WorkflowFiles* files;
};

GeneratorTab addGeneratorTab(QTabWidget& tabs, const Generator& generator, const GeneratorStep* step)
{
    std::vector<Parameter> parameters = generator.parameters;
    parameters.push_back(
        {{"seed", Text::tr("Seed"), FieldKind::Whole, {}, 0, 9e15}, static_cast<double>(step ? step->seed : 1)});
    const GeneratorTab tab{&generator, new QCheckBox(qs(Text::tr("&Generate this"))),
                           formOf(parameters, step ? step->arguments : Arguments()),
                           new WorkflowFiles(step ? step->sources : std::vector<Source>())};
    tab.used->setChecked(step != nullptr);
    tab.form->setEnabled(step != nullptr);
    QObject::connect(tab.used, &QCheckBox::toggled, tab.form, &QWidget::setEnabled);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 8, 0, 0);
    for (QWidget* part :
         QList<QWidget*>{plainLabel(qs(generator.summary), "muted", true), tab.used, tab.files, tab.form})
        column->addWidget(part);
    column->addStretch();
    tab.used->setVisible(generator.part != Generated::Workload);
    tab.files->setVisible(generator.takesWorkflows);
    tabs.addTab(page, qs(generator.name));
    return tab;
}

std::string hintFor(const SweepTarget& target)
{
    Names keys = target.field.kind == FieldKind::Flag ? Names{"true", "false"} : Names();
    for (const Choice& choice : target.field.choices)
        keys.push_back(choice.key);
    const std::string form = keys.empty() ? Text::tr("Type numbers with commas between them, or a range: 10:50:10 goes "
                                                     "from 10 to 50 in steps of 10. Decimals take a point.")
                                          : Text::tr("Type some of these: %1.").arg(join(keys));
    return std::string(trimmed(target.field.help.str() + ' ' + form));
}

/// Without reading any file. Of those, only a scenario can have VM types.
bool mayLease(const Experiment& experiment)
{
    const auto leases = [](const Source& source) {
        if (!source.scenario)
            return source.file.find(".cloudloom") != std::string::npos || source.file.ends_with(".json");
        return !source.scenario->vmTypes.empty() || std::ranges::any_of(source.scenario->vms, &Vm::onDemand);
    };
    return experiment.platform.empty() ? std::ranges::any_of(experiment.inputs, leases, &ExperimentInput::source)
                                       : leases(experiment.platform);
}

/// The entrant takes a copy of an open script, so that later edits do not change what its runs mean.
void editScriptedEntrant(QWidget* parent, const Entrant& entrant, const std::function<void(Entrant)>& accepted)
{
    const Algorithm& algorithm = findAlgorithm(entrant.algorithm);
    const ScriptShelf& shelf = *parent->window()->findChild<ScriptShelf*>();
    const Script own = scriptIn(entrant.arguments);
    const bool fresh = entrant.arguments.empty();
    const std::string none = algorithm.id == kExternalAlgorithm ? Text::tr("No script").str() : "";
    auto* chooser = new ScriptChooser;
    chooser->setObjectName("entryScript");
    chooser->list(shelf, algorithm.id,
                  qs(own.text.empty() ? none : Text::tr("The copy of %1 that it has").arg(own.name)),
                  fresh ? shelf.chosen(algorithm.id) : nullptr);
    const auto scripted = [chooser, own](Arguments arguments) {
        if (const Script script = chooser->script() ? chooser->script()->script() : own; !script.text.empty())
            putScript(arguments, script);
        return arguments;
    };
    ParameterForm* name = nameForm(entrant.name);
    auto* form = new ParameterForm;
    const auto showScript = [=, &algorithm] {
        const Arguments arguments =
            scripted(fresh && chooser->script() ? chooser->script()->arguments : entrant.arguments);
        form->setParameters(parametersBesideScript(algorithm.with(arguments)), arguments);
        name->findChild<QLineEdit*>()->setPlaceholderText(qs(usualName({algorithm.id, arguments})));
    };
    QObject::connect(chooser, &QComboBox::activated, form, showScript);
    showScript();
    QLabel* help = plainLabel(qs(Text::tr("The experiment keeps a copy of a script that is open in the Script "
                                          "workspace. After an edit there, choose it here again.")),
                              "muted", true);
    openEntryDialog(parent, qs(algorithm.name), {help, chooser, name, form}, [=, &algorithm] {
        const Arguments arguments = scripted(validArguments(*form));
        const Algorithm declared = algorithm.with(arguments);
        if (algorithm.id == kLuaAlgorithm && !arguments.contains(kScriptKey))
            throw InputError(Text::tr("Open a Lua script or a template in the Script workspace."));
        if (!declared.fault.empty())
            throw InputError(declared.fault);
        resolveArguments(declared.parameters, arguments);
        accepted({algorithm.id, changedArguments(declared.parameters, arguments), typedName(*name)});
    });
}

} // namespace

void editInput(QWidget* parent, const ExperimentInput& input, const std::function<void(ExperimentInput)>& accepted)
{
    ParameterForm* name = nameForm(shownName(input));
    auto* tabs = new QTabWidget;
    std::vector<GeneratorTab> pages;
    pages.reserve(generators().size());
    for (const GeneratorStep& step : input.generators)
        pages.push_back(addGeneratorTab(*tabs, findGenerator(step.id), &step));
    // Generated platforms and datasets are for tasks.
    const bool services = workOfInputs({.inputs = {input}}) == WorkScope::Services;
    for (const Generator& generator : generators()) {
        if (!services && generator.part != Generated::Workload &&
            std::ranges::count(input.generators, generator.id, &GeneratorStep::id) == 0)
            pages.push_back(addGeneratorTab(*tabs, generator, nullptr));
    }
    if (pages.empty())
        tabs->hide();
    openEntryDialog(parent, qs(Text::tr("Scenario")), {name, tabs}, [=] {
        ExperimentInput changed{typedName(*name), input.source};
        for (const GeneratorTab& page : pages) {
            if (!page.used->isChecked())
                continue;
            Arguments arguments = validArguments(*page.form);
            const auto seed = static_cast<std::uint64_t>(std::get<double>(arguments.extract("seed").mapped()));
            if (page.generator->takesWorkflows && page.files->sources().empty() && input.source.empty())
                throw InputError(Text::tr("Add at least one workflow file."));
            changed.generators.push_back({page.generator->id, changedArguments(page.generator->parameters, arguments),
                                          seed, page.files->sources()});
        }
        accepted(changed);
    });
}

void editEntrant(QWidget* parent, const Experiment& experiment, const Entrant& entrant,
                 const std::function<void(Entrant)>& accepted)
{
    const Algorithm& algorithm = findAlgorithm(entrant.algorithm);
    if (algorithm.usersCode)
        return editScriptedEntrant(parent, entrant, accepted);
    ParameterForm* name = nameForm(entrant.name.empty() ? algorithm.id : entrant.name);
    ParameterForm* form = formOf(algorithm.parameters, entrant.arguments);
    for (const auto& [field, initial] : algorithm.parameters) {
        if (scales(algorithm) && isScalingParameter(field.key) && !entrant.arguments.contains(field.key))
            form->setRowVisible(field.key, mayLease(experiment));
    }
    openEntryDialog(parent, qs(algorithm.name), {plainLabel(qs(algorithm.summary), "muted", true), name, form},
                    [&algorithm, name, form, accepted] {
                        accepted({algorithm.id, changedArguments(algorithm.parameters, validArguments(*form)),
                                  typedName(*name) == algorithm.id ? "" : typedName(*name)});
                    });
}

void editImport(QWidget* parent, const Arguments& import, const std::function<void(Arguments)>& accepted)
{
    ParameterForm* form = formOf(importParameters(), import);
    openEntryDialog(parent, qs(Text::tr("How files are read")), {form},
                    [=] { accepted(changedArguments(importParameters(), validArguments(*form))); });
}

void editSweep(QWidget* parent, const Experiment& experiment, const Sweep& sweep,
               const std::function<void(Sweep)>& accepted)
{
    auto* setting = new QComboBox;
    setting->setObjectName("sweptSetting");
    setting->setMaxVisibleItems(20);
    for (const SweepTarget& target : sweepTargetsOf(experiment)) {
        if (target.setting == sweep.setting ||
            std::ranges::count(experiment.sweeps, target.setting, &Sweep::setting) == 0)
            setting->addItem(qs(target.label()), qs(target.setting));
    }
    setting->setCurrentIndex(std::max(setting->findData(qs(sweep.setting)), 0));
    auto* values = new QLineEdit(qs(sweepValuesText(sweep)));
    values->setObjectName("sweptValues");
    QLabel* hint = plainLabel({}, "muted", true);
    const auto chosen = [setting] { return setting->currentData().toString().toStdString(); };
    const std::vector<Entrant> entrants = experiment.entrants;
    const auto showHint = [=] {
        hint->setText(setting->count() > 0 ? qs(hintFor(findSweepTarget(chosen(), entrants))) : QString());
    };
    QObject::connect(setting, &QComboBox::currentIndexChanged, hint, showHint);
    showHint();
    auto* rows = new QWidget;
    auto* form = new QFormLayout(rows);
    form->setContentsMargins({});
    form->addRow(qs(Text::tr("&Setting")), setting);
    form->addRow(qs(Text::tr("&Values")), values);
    hint->setMinimumHeight(3 * hint->fontMetrics().lineSpacing());
    hint->setAlignment(Qt::AlignTop);
    openEntryDialog(parent, qs(Text::tr("Sweep")), {rows, hint},
                    [=] { accepted(parseSweep(chosen(), values->text().toStdString(), entrants)); });
}

} // namespace cloudloom
