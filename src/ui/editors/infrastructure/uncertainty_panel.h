#pragma once

#include "ui/editors/surface.h"

#include <QShowEvent>
#include <QWidget>

class QFormLayout;
class QLabel;

namespace cloudloom {

class DistributionPicture;
class FieldEditor;
class SheetView;

/// The scenario's uncertainty: forms for noise and checkpoints, and tables of failures and outages.
class UncertaintyPanel : public QWidget, public Surface {
    Q_OBJECT

public:
    explicit UncertaintyPanel(Document& document);

    void copySelected() override;
    void pasteClipboard() override;
    void duplicateSelected() override;
    void deleteSelected() override;
    void selectEverything() override;
    bool reveal(ObjectRef object) override;

protected:
    void showEvent(QShowEvent* event) override;
    void actionEvent(QActionEvent* event) override;

private:
    struct Entry {
        ObjectKind kind;
        int field;
        FieldEditor* editor;
    };

    /// A titled form with the fields of these kinds, and the picture if there is one.
    QWidget* makeForm(const char* name, const QString& title, const std::vector<ObjectKind>& kinds, QWidget* picture);
    QWidget* makeTable(SheetView* sheet, const QString& title, const char* buttonName, const QString& buttonText,
                       QWidget* picture);
    /// The one with the focus, or else the one with the selection.
    SheetView& table() const;
    void refresh();
    void showFailure();

    Document& m_document;
    std::vector<Entry> m_entries;
    QLabel* m_fault;
    DistributionPicture* m_runtime;
    DistributionPicture* m_bandwidth;
    DistributionPicture* m_weibull;
    SheetView* m_failures;
    SheetView* m_outages;
};

} // namespace cloudloom
