#include "ui/start/start_page.h"

#include "ui/common/flow_layout.h"
#include "ui/common/icons.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/start/example_gallery.h"

#include <QtWidgets>

namespace cloudloom {

StartPage::StartPage(MainWindow& window)
    : m_recentHeading(plainLabel(tr("Recent files"), "heading")), m_recent(new QListWidget)
{
    setObjectName("start");
    auto* gallery = new ExampleGallery;
    QLabel* heading = plainLabel(tr("Examples"), "title");
    heading->setIndent(6);
    auto* right = new QVBoxLayout;
    right->setSpacing(2);
    QLabel* course = plainLabel(tr("Lessons"), "title");
    course->setIndent(6);
    right->addWidget(course);
    right->addLayout(makeLessons());
    right->addWidget(heading);
    right->addWidget(gallery, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(20, 16, 2, 0);
    layout->setSpacing(14);
    layout->addWidget(makeSidebar(window));
    layout->addLayout(right, 1);

    connect(gallery, &ExampleGallery::chosen, this, &StartPage::exampleChosen);
    connect(&window, &MainWindow::recentFilesChanged, this, &StartPage::showRecentFiles);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(m_recent, signal, &window, [&window](const QModelIndex& index) {
            emit window.fileRequested(index.data(Qt::UserRole).toString());
        });
    }
    showRecentFiles();
}

QWidget* StartPage::makeSidebar(MainWindow& window)
{
    auto* sidebar = new QWidget;
    sidebar->setFixedWidth(fontMetrics().horizontalAdvance('0') * 36);
    auto* column = new QVBoxLayout(sidebar);
    column->setContentsMargins(0, 0, 0, 12);
    column->addWidget(plainLabel(tr("Cloudloom"), "display"));
    column->addWidget(plainLabel(
        tr("Schedule tasks on virtual machines, and see how close your schedule is to the optimum."), "muted", true));
    column->addSpacing(10);
    for (QAction* action : {window.newAction(), window.openAction()}) {
        auto* button = new QPushButton(action->icon(), ' ' + QString(action->text()).remove('&'));
        // From right to left, Qt's style sheets pull the icon and the text of a centred label apart.
        if (isRightToLeft())
            button->setProperty("role", "entry");
        // Enter then presses it.
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        column->addWidget(button);
    }
    column->addSpacing(6);
    column->addWidget(makeDropZone());
    column->addSpacing(10);
    m_recent->setObjectName("recentFiles");
    m_recent->setAccessibleName(m_recentHeading->text());
    m_recent->setSelectionMode(QAbstractItemView::NoSelection);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    column->addWidget(m_recentHeading);
    column->addWidget(m_recent, 1);
    return sidebar;
}

QLayout* StartPage::makeLessons()
{
    auto* grid = new FlowLayout(FlowLayout::Even);
    grid->setContentsMargins(6, 4, 20, 12);
    for (const Example* lesson : lessons()) {
        const Example& example = *lesson;
        const int place = grid->count();
        auto* button = new QPushButton(icon("lesson", &Colours::accent), ' ' + qs(example.scenario->lesson->title));
        button->setObjectName(QString("lesson%1").arg(place + 1));
        button->setProperty("role", "entry");
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, [this, &example] { emit lessonChosen(example); });
        grid->addWidget(button);
    }
    return grid;
}

QWidget* StartPage::makeDropZone()
{
    auto* zone = new QFrame;
    zone->setProperty("role", "dropZone");
    auto* picture = new QLabel;
    const auto paint = [picture] { picture->setPixmap(icon("drop", &Colours::muted).pixmap(30)); };
    connect(&Theme::instance(), &Theme::changed, picture, paint);
    paint();
    auto* column = new QVBoxLayout(zone);
    column->setContentsMargins(12, 14, 12, 14);
    column->setSpacing(3);
    for (QLabel* label :
         {picture, plainLabel(tr("Drop a file here"), "heading", true),
          plainLabel(tr("A log of jobs, a workflow, a table, a scenario, or an archive of one"), "muted", true)}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    return zone;
}

void StartPage::showRecentFiles()
{
    m_recent->clear();
    for (const QString& path : MainWindow::recentFiles()) {
        auto* item = new QListWidgetItem(icon("file", &Colours::muted), QFileInfo(path).fileName(), m_recent);
        item->setData(Qt::UserRole, path);
        item->setToolTip(plainTip(QDir::toNativeSeparators(path)));
    }
    m_recent->setEnabled(m_recent->count() > 0);
    m_recentHeading->setVisible(m_recent->count() > 0);
}

} // namespace cloudloom
