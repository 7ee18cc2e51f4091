#pragma once

#include "ui/editors/tables/sheet_model.h"

#include <QShowEvent>
#include <QTableView>

namespace cloudloom {

/// A SheetModel that behaves as a spreadsheet does. The rows with a selected cell are the document's selection.
class SheetView : public QTableView, public Surface {
    Q_OBJECT

public:
    SheetView(Document& document, ObjectKind kind, const std::string& matrix = {}, QWidget* parent = nullptr);

    /// Shown while there are no rows.
    void setEmptyText(const QString& text) { m_emptyText = text; }
    void addRow();
    /// As SheetModel::keepFields().
    void keepFields(const Names& keys) { m_model->keepFields(keys); }

    void copySelected() override;
    void pasteClipboard() override;
    void duplicateSelected() override;
    /// Whole rows are removed, and other cells cleared.
    void deleteSelected() override;
    void selectEverything() override { selectAll(); }
    bool reveal(ObjectRef object) override;

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void refresh();
    void sizeColumns();
    /// Only the last column is ever hidden.
    int shownColumns() const;
    /// False unless the text is a table of times and loads.
    bool pasteLoadTable(const std::string& text);
    void followDocument();
    QList<QRect> selectedAreas() const;
    Selection selectedObjects() const;

    Document& m_document;
    SheetModel* m_model;
    QString m_emptyText;
    bool m_following = false;
};

} // namespace cloudloom
