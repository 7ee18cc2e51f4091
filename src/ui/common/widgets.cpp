#include "ui/common/widgets.h"

#include "ui/common/theme.h"

#include <QCoreApplication>
#include <QFormLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMessageBox>
#include <QMouseEvent>
#include <QPointer>
#include <QScrollArea>
#include <QStyle>

namespace cloudloom {
namespace {

/// Qt's own stays lit after its menu has closed under a pointer that is elsewhere.
class MenuAwareButton final : public QToolButton {
protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        const QPointer<QWidget> alive(this);
        QToolButton::mousePressEvent(event);
        if (alive) {
            setAttribute(Qt::WA_UnderMouse, rect().contains(mapFromGlobal(QCursor::pos())));
            update();
        }
    }
};

} // namespace

QLabel* plainLabel(const QString& text, const char* role, bool wraps)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(wraps);
    label->setProperty("role", role);
    return label;
}

void setRole(QWidget* widget, const char* role)
{
    if (widget->property("role") == role)
        return;
    widget->setProperty("role", role);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    QEvent restyled(QEvent::StyleChange);
    QCoreApplication::sendEvent(widget, &restyled);
}

QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new MenuAwareButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setToolButtonStyle(style);
    button->setIconSize({18, 18});
    return button;
}

void followType(QWidget* widget, const std::function<void()>& fit)
{
    QObject::connect(&Theme::instance(), &Theme::changed, widget, fit);
    fit();
}

QScrollArea* scrollingColumn(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

void styleForm(QFormLayout* form)
{
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setLabelAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
}

void styleTable(QTableView* table, int lines, int padding)
{
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setAlternatingRowColors(true);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->verticalHeader()->setMinimumSectionSize(1);
    followType(table, [=] {
        table->verticalHeader()->setDefaultSectionSize(lines * table->fontMetrics().height() + padding);
    });
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
}

bool isEnter(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

void moveOnAfterEnter(QTableView& table)
{
    const QModelIndex at = table.currentIndex();
    const int rows = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? -1 : 1;
    if (const QModelIndex next = at.siblingAtRow(at.row() + rows); next.isValid())
        table.selectionModel()->setCurrentIndex(next, QItemSelectionModel::ClearAndSelect);
}

void markAsDetail(QObject* part)
{
    part->setProperty("detail", true);
}

bool isDetail(const QObject* part)
{
    return part->property("detail").toBool();
}

void showError(QWidget* parent, const QString& title, const QString& message)
{
    auto* box = new QMessageBox(QMessageBox::Warning, title, {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(message);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace cloudloom
