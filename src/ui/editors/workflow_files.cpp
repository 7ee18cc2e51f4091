#include "ui/editors/workflow_files.h"

#include "ui/common/file_prompts.h"
#include "ui/common/icons.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QFileInfo>
#include <QKeySequence>
#include <QListWidgetItem>
#include <QVBoxLayout>

namespace cloudloom {

WorkflowFiles::WorkflowFiles(const std::vector<Source>& sources, QWidget* parent)
    : QWidget(parent), m_list(new QListWidget)
{
    m_list->setObjectName("workflowFiles");
    m_list->setAccessibleName(tr("Workflow files"));
    m_list->setFixedHeight(5 * fontMetrics().lineSpacing());
    auto* adding = new QAction(icon("add"), tr("Add…"), this);
    adding->setObjectName("addWorkflowFiles");
    auto* removing = new QAction(icon("bin"), tr("Remove"), this);
    removing->setObjectName("removeWorkflowFile");
    removing->setShortcut(QKeySequence::Delete);
    removing->setShortcutContext(Qt::WidgetShortcut);
    removing->setEnabled(false);
    m_list->addAction(removing);

    auto* head = new QHBoxLayout;
    head->setSpacing(2);
    head->addWidget(plainLabel(tr("Workflow files")), 1);
    head->addWidget(toolButton(adding, Qt::ToolButtonTextBesideIcon));
    head->addWidget(toolButton(removing));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(head);
    column->addWidget(m_list);

    connect(adding, &QAction::triggered, this, [this] {
        askToOpen(this, {.title = tr("Add workflows"), .several = true}, [this](const QString& path) {
            add({QFileInfo(path).absoluteFilePath().toStdString()});
            emit changed();
        });
    });
    connect(removing, &QAction::triggered, this, [this] {
        m_sources.erase(m_sources.begin() + m_list->currentRow());
        delete m_list->takeItem(m_list->currentRow());
        emit changed();
    });
    connect(m_list, &QListWidget::currentRowChanged, removing, [removing](int row) { removing->setEnabled(row >= 0); });
    for (const Source& source : sources)
        add(source);
}

void WorkflowFiles::add(const Source& source)
{
    m_sources.push_back(source);
    auto* item = new QListWidgetItem(qs(shownName({.source = source})), m_list);
    item->setToolTip(plainTip(qs(source.file)));
}

} // namespace cloudloom
