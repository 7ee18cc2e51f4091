#include "ui/editors/problems_panel.h"

#include "ui/common/icons.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QListWidget>
#include <QVBoxLayout>

namespace cloudloom {

ProblemsPanel::ProblemsPanel(Document& document)
    : m_document(document), m_heading(plainLabel({}, "heading")), m_list(new QListWidget)
{
    m_heading->setContentsMargins(7, 7, 8, 3);
    m_list->setObjectName("problemList");
    m_list->setAccessibleName(tr("Problems"));
    m_list->setIconSize({18, 18});
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_list->setMinimumHeight(fontMetrics().height() * 5);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(5, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_heading);
    column->addWidget(m_list, 1);
    const auto choose = [this](const QModelIndex& index) {
        if (index.row() < std::ssize(m_shown))
            emit chosen(Diagnostic(m_shown[index.row()]));
    };
    connect(m_list, &QListWidget::clicked, this, choose);
    connect(m_list, &QListWidget::activated, this, choose);
    connect(&document, &Document::checkedChanged, this, &ProblemsPanel::refresh);
    refresh();
}

void ProblemsPanel::refresh()
{
    const auto checked = m_document.checked();
    m_shown = checked ? checked->diagnostics : std::vector<Diagnostic>();
    std::ranges::stable_sort(m_shown, {}, &Diagnostic::severity);
    m_heading->setText(m_shown.empty() ? tr("Problems") : tr("Problems (%1)").arg(m_shown.size()));
    m_list->clear();
    for (const Diagnostic& diagnostic : m_shown) {
        const QIcon sign = diagnostic.severity == Severity::Error ? icon("problem-error", &Colours::error)
                                                                  : icon("problem-warning", &Colours::warning);
        new QListWidgetItem(sign, qs(diagnostic.message), m_list);
    }
    if (m_shown.empty()) {
        auto* item = checked ? new QListWidgetItem(icon("problem-none", &Colours::good),
                                                   tr("There are no problems. The scenario is ready to run."), m_list)
                             : new QListWidgetItem(tr("Checking…"), m_list);
        item->setFlags(Qt::ItemIsEnabled);
    }
}

} // namespace cloudloom
