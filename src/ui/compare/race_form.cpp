#include "ui/compare/race_form.h"

#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/scripts/script_shelf.h"

#include <QtWidgets>

namespace cloudloom {

RaceForm::RaceForm(Document& document, RunSetup& setup, const RunController& pacer, RunField& field, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_setup(setup),
      m_pacer(pacer),
      m_field(field),
      m_list(new QListWidget),
      m_budget(new ParameterForm),
      m_pull(new QCheckBox(tr("All pull their edge data"))),
      m_start(new QPushButton),
      m_lack(plainLabel({}, "muted", true))
{
    followType(this, [this] { setFixedWidth(fontMetrics().horizontalAdvance('0') * 32); });
    m_list->setObjectName("entrants");
    m_list->setAccessibleName(tr("Algorithms to race"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_budget->setParameters({{{.key = "raceEvaluations",
                               .label = Text::tr("Evaluations"),
                               .kind = FieldKind::Whole,
                               .minimum = 1,
                               .maximum = 9e15,
                               .help = Text::tr("Every search gets the same budget.")},
                              20'000.0}});
    m_pull->setObjectName("pullForAll");
    m_pull->setToolTip(plainTip(tr("A dispatcher cannot send data ahead, since it has not chosen the VM yet. This "
                                   "holds planners to the same rule.")));
    m_start->setObjectName("race");
    setRole(m_start, "primary");
    m_lack->setObjectName("raceLack");
    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(8, 8, 8, 8);
    for (QWidget* part : std::initializer_list<QWidget*>{m_budget, m_pull, m_lack, m_start})
        foot->addWidget(part);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_list, 1);
    column->addLayout(foot);

    listAlgorithms();
    connect(m_list, &QListWidget::itemChanged, this, &RaceForm::showState);
    // The whole row ticks, and not only its small box.
    connect(m_list, &QListWidget::itemPressed, this,
            [](QListWidgetItem* item) { item->setData(Qt::UserRole + 1, item->checkState()); });
    connect(m_list, &QListWidget::itemClicked, this, [](QListWidgetItem* item) {
        if (item->flags() & Qt::ItemIsEnabled)
            item->setCheckState(item->data(Qt::UserRole + 1) == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    });
    connect(m_budget, &ParameterForm::changed, this, &RaceForm::showState);
    connect(&setup, &RunSetup::changed, this, &RaceForm::showState);
    connect(&setup.scripts(), &ScriptShelf::changed, this, &RaceForm::showState);
    connect(&field, &RunField::progressed, this, &RaceForm::showState);
    connect(m_start, &QPushButton::clicked, this, [this] { m_field.running() ? m_field.stop() : start(); });
    showState();
}

void RaceForm::listAlgorithms()
{
    const QComboBox& chooser = *m_setup.algorithmBox();
    for (int row = 0; row < chooser.count(); ++row) {
        auto* item = new QListWidgetItem(chooser.itemText(row), m_list);
        item->setData(Qt::UserRole, chooser.itemData(row));
        if (chooser.itemData(row).isValid()) {
            const bool usual = QStringList{"round-robin", "heft", "ga"}.contains(chooser.itemData(row).toString());
            item->setCheckState(usual ? Qt::Checked : Qt::Unchecked);
        } else {
            followType(m_list, [item] {
                QFont bold;
                bold.setBold(true);
                item->setFont(bold);
                item->setForeground(colours().muted);
            });
            item->setFlags({});
        }
    }
    connect(m_setup.algorithmBox(), &AlgorithmChooser::obstaclesChanged, this, [this, &chooser] {
        const QSignalBlocker quiet(m_list);
        for (int row = 0; row < chooser.count(); ++row) {
            const Qt::ItemFlags enabled = chooser.model()->flags(chooser.model()->index(row, 0)) & Qt::ItemIsEnabled;
            m_list->item(row)->setFlags(enabled | (m_list->item(row)->flags() & Qt::ItemIsUserCheckable));
            m_list->item(row)->setToolTip(chooser.itemData(row, Qt::ToolTipRole).toString());
        }
        showState();
    });
}

std::vector<const Algorithm*> RaceForm::entrants() const
{
    std::vector<const Algorithm*> chosen;
    for (int row = 0; row < m_list->count(); ++row) {
        if (const QListWidgetItem* item = m_list->item(row);
            item->checkState() == Qt::Checked && item->flags() & Qt::ItemIsEnabled)
            chosen.push_back(&findAlgorithm(item->data(Qt::UserRole).toString().toStdString()));
    }
    return chosen;
}

bool RaceForm::unfair() const
{
    const Scenario& scenario = *m_document.scenario();
    const auto chosen = entrants();
    const auto dispatchers = std::ranges::count_if(chosen, [this](const Algorithm* algorithm) {
        return algorithm->with(m_setup.settingsFor(*algorithm).arguments).kind == AlgorithmKind::Dispatcher;
    });
    return dispatchers > 0 && dispatchers < std::ssize(chosen) && scenario.network.edgeData == EdgeData::Push &&
           std::ranges::any_of(scenario.edges, [](const Edge& edge) { return edge.size > 0; });
}

void RaceForm::showState()
{
    QString lack = m_budget->fault().isEmpty() ? m_setup.formFault() : m_budget->fault();
    for (const Algorithm* algorithm : entrants())
        lack = lack.isEmpty() ? m_setup.codeFault(*algorithm) : lack;
    if (const auto count = std::ssize(entrants()); count < 2 || count > RunField::kMostRuns)
        lack = tr("Tick 2 to %1 algorithms.").arg(RunField::kMostRuns);
    if (!m_document.checked() || !m_document.checked()->problem)
        lack = tr("A race needs a scenario that can run.");
    m_lack->setText(lack);
    m_lack->setVisible(!lack.isEmpty() && !m_field.running());
    m_pull->setVisible(unfair());
    m_start->setText(m_field.running() ? tr("Stop the race") : tr("Race"));
    m_start->setEnabled(m_field.running() || lack.isEmpty());
}

void RaceForm::start()
{
    std::shared_ptr<const Scenario> scenario = m_document.scenario();
    if (unfair() && m_pull->isChecked()) {
        auto pulling = std::make_shared<Scenario>(*scenario);
        pulling->network.edgeData = EdgeData::Pull;
        scenario = pulling;
    }
    std::vector<RunSettings> all;
    for (const Algorithm* algorithm : entrants()) {
        all.push_back(m_setup.settingsFor(*algorithm));
        all.back().evaluations =
            static_cast<std::int64_t>(std::get<double>(m_budget->arguments().at("raceEvaluations")));
        all.back().timeLimit = kAbsent;
        if (!m_setup.mayStart(all.back()))
            return;
    }
    m_field.race(scenario, all, m_pacer.stepSeconds());
    showState();
}

} // namespace cloudloom
