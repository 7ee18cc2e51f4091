#pragma once

#include <QLayout>
#include <QList>

namespace cloudloom {

/// A row that goes on in the next line where words are too long for one.
class FlowLayout final : public QLayout {
public:
    /// Even items share one width and fill their lines, as a grid.
    enum Widths { Own, Even };

    explicit FlowLayout(Widths widths = Own) : m_widths(widths) {}
    ~FlowLayout() override { qDeleteAll(m_items); }

    void addLayout(QLayout* layout);
    void addItem(QLayoutItem* item) override { m_items << item; }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override { return itemAt(index) ? m_items.takeAt(index) : nullptr; }
    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize minimumSize() const override;
    QSize sizeHint() const override { return minimumSize(); }
    void setGeometry(const QRect& rect) override;

private:
    /// One for each item, from the left and inside the margins.
    QList<QRect> places(int width) const;
    int evenWidth(int room) const;

    Widths m_widths;
    QList<QLayoutItem*> m_items;
};

} // namespace cloudloom
