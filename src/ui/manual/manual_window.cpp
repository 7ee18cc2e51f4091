#include "ui/manual/manual_window.h"

#include "ui/common/entry_delegate.h"
#include "ui/common/icons.h"
#include "ui/common/split.h"
#include "ui/common/widgets.h"
#include "ui/manual/manual_pages.h"
#include "ui/manual/manual_view.h"
#include "ui/manual/term_tips.h"

#include <QApplication>
#include <QKeySequence>
#include <QLineEdit>
#include <QTreeWidgetItem>
#include <QVBoxLayout>

namespace cloudloom {
namespace {

constexpr int kAddressRole = kDetailRole + 1;

QTreeWidgetItem* manualEntry(const QString& text, const QUrl& address)
{
    auto* item = new QTreeWidgetItem({text});
    item->setData(0, kAddressRole, address);
    return item;
}

QString pageAbout(const QWidget& workspace)
{
    static const QHash<QString, QString> pages{{"infrastructure", "docs/editing.md#infrastructure"},
                                               {"workload", "docs/editing.md#workload"},
                                               {"steps", "docs/teaching.md#step-through-an-algorithm"},
                                               {"hand", "docs/teaching.md#schedule-by-hand"},
                                               {"scriptPage", "docs/scripts.md#the-script-workspace"},
                                               {"schedule", "docs/window.md#running"},
                                               {"compare", "docs/window.md#side-by-side"},
                                               {"experiments", "docs/experiments.md"},
                                               {"capacity", "docs/capacity.md"}};
    return pages.value(workspace.objectName(), "docs/window.md");
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window),
      m_view(new ManualView),
      m_search(new QLineEdit),
      m_list(new QTreeWidget),
      m_hitLook(new EntryDelegate(this))
{
    setWindowTitle(tr("Cloudloom manual"));
    resize(QSize(1120, 800).boundedTo(screen()->availableSize() * 0.9));
    move(screen()->availableGeometry().center() - rect().center());
    QSplitter* halves = split("manual", Qt::Horizontal, makeSide(), m_view, {290, width() - 290});
    halves->setStretchFactor(1, 1);
    halves->setChildrenCollapsible(false);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(halves);

    addAction({}, QKeySequence::Find, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    addAction({}, QKeySequence::Close, this, &QWidget::close);
    addAction({}, QKeySequence::Cancel, this, &QWidget::close);
    connect(m_view, &QTextBrowser::sourceChanged, this, &ManualWindow::markPlace);
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::showList);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        QTreeWidgetItem* next = m_list->currentItem() ? m_list->itemBelow(m_list->currentItem()) : nullptr;
        m_list->setCurrentItem(next ? next : m_list->topLevelItem(0));
    });
    const auto visit = [this](const QTreeWidgetItem* item) {
        if (const QUrl address = item ? item->data(0, kAddressRole).toUrl() : QUrl(); address.isValid()) {
            m_view->go(address);
            m_view->revealMark();
        }
    };
    connect(m_list, &QTreeWidget::currentItemChanged, this, visit);
    connect(m_list, &QTreeWidget::itemClicked, this, visit);
    showList();
}

QWidget* ManualWindow::makeSide()
{
    auto* bar = new QHBoxLayout;
    bar->setSpacing(2);
    const auto addStep = [&](const char* name, const QString& text, QKeySequence::StandardKey key, auto step,
                             auto available) {
        QAction* action = addAction(icon(name), text, key, m_view, step);
        action->setObjectName(QString("manual-") + name);
        action->setEnabled(false);
        connect(m_view, available, action, &QAction::setEnabled);
        bar->addWidget(toolButton(action));
    };
    addStep("back", tr("Back"), QKeySequence::Back, &QTextBrowser::backward, &QTextBrowser::backwardAvailable);
    addStep("forward", tr("Forward"), QKeySequence::Forward, &QTextBrowser::forward, &QTextBrowser::forwardAvailable);
    m_search->setObjectName("manualSearch");
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon("search", &Colours::muted), QLineEdit::LeadingPosition);
    bar->addWidget(m_search, 1);
    m_list->setObjectName("manualContents");
    m_list->setAccessibleName(tr("Contents"));
    m_list->setLayoutDirection(Qt::LeftToRight);
    m_list->setHeaderHidden(true);
    m_list->setIndentation(14);
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(6, 8, 6, 6);
    column->addLayout(bar);
    column->addWidget(m_list, 1);
    return side;
}

void ManualWindow::open(const QString& path)
{
    // First, since an anchor's place depends on the width.
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    m_search->clear();
    m_view->go(manualAddress(path));
    m_view->setFocus();
}

void ManualWindow::showList()
{
    const QSignalBlocker quiet(m_list);
    const QStringList words = m_search->text().simplified().split(' ', Qt::SkipEmptyParts);
    m_view->markWords(words);
    m_list->clear();
    m_list->setRootIsDecorated(words.isEmpty());
    m_list->setItemDelegateForColumn(0, words.isEmpty() ? nullptr : m_hitLook);
    if (words.isEmpty()) {
        for (const ManualPage& page : manualPages()) {
            QTreeWidgetItem* top = manualEntry(page.front().title, page.front().address);
            m_list->addTopLevelItem(top);
            for (const ManualSection& section : page) {
                if (section.level == 2)
                    top->addChild(manualEntry(section.title, section.address));
            }
        }
        return markPlace();
    }
    for (const auto& [page, section, excerpt] : searchManual(words)) {
        const QString place = section == &page->front() ? section->title : section->title + " · " + page->front().title;
        QTreeWidgetItem* item = manualEntry(place, section->address);
        item->setData(0, kDetailRole, excerpt);
        m_list->addTopLevelItem(item);
    }
    if (m_list->topLevelItemCount() == 0) {
        m_list->addTopLevelItem(manualEntry(tr("No section has all these words."), {}));
        m_list->topLevelItem(0)->setDisabled(true);
    }
}

void ManualWindow::markPlace()
{
    if (!m_list->rootIsDecorated())
        return;
    const QSignalBlocker quiet(m_list);
    QTreeWidgetItem* place = nullptr;
    // A page comes before its sections.
    for (QTreeWidgetItemIterator item(m_list); *item; ++item) {
        const QUrl address = (*item)->data(0, kAddressRole).toUrl();
        if (address == m_view->address() || address == m_view->address().adjusted(QUrl::RemoveFragment)) {
            place = *item;
            place->setExpanded(true);
        }
    }
    m_list->setCurrentItem(place);
}

void addManual(MainWindow& window)
{
    const auto open = [&window](const QString& path) {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        // A modal dialog blocks every window but its own children.
        QWidget* owner = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window;
        auto* manual = owner->findChild<ManualWindow*>(QString(), Qt::FindDirectChildrenOnly);
        (manual ? manual : new ManualWindow(owner))->open(path);
    };
    auto* manual = new QAction(ManualWindow::tr("&Manual"), &window);
    manual->setObjectName("manual");
    manual->setShortcut(Qt::Key_F1);
    QObject::connect(manual, &QAction::triggered, &window, [&window, open] { open(pageAbout(*window.workspace())); });
    auto* terms = new QAction(ManualWindow::tr("&Glossary"), &window);
    terms->setObjectName("glossary");
    terms->setShortcut(Qt::SHIFT | Qt::Key_F1);
    QObject::connect(terms, &QAction::triggered, new TermTips(window, open), &TermTips::openGlossary);
    auto* coming = new QAction(ManualWindow::tr("Coming from &CloudSim"), &window);
    QObject::connect(coming, &QAction::triggered, &window, [open] { open("docs/from-cloudsim.md"); });
    QAction* about = window.helpMenu()->actions().value(0);
    window.helpMenu()->insertActions(about, {manual, terms, coming});
    window.helpMenu()->insertSeparator(about);
}

} // namespace cloudloom
