#pragma once

#include "ui/document/document.h"

#include <QScrollArea>
#include <QShowEvent>

class QLabel;
class QPushButton;

namespace cloudloom {

class FieldEditor;
class ListDetails;

/// The fields of the selected objects, in a section for each kind. With nothing selected, those of the scenario and
/// the network.
class PropertiesPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit PropertiesPanel(Document& document);

    /// Puts the cursor into the field, if it is shown.
    void focusField(ObjectKind kind, const std::string& key);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Section {
        QWidget* widget;
        QLabel* heading;
        QLabel* fault;
        std::vector<FieldEditor*> editors;
        Selection objects;
        /// By field, for those that are lists.
        std::map<int, ListDetails*> lists;
        /// Checked, it also shows the fields that the scenario does not use.
        QPushButton* more = nullptr;
    };

    Section& sectionFor(ObjectKind kind);
    void addField(Section& section, const FieldInfo& info);
    void refresh();
    void showFields(Section& section, const Selection& members);

    Document& m_document;
    /// Made when first needed, and then kept, so that the cursor stays in its field through an edit.
    std::map<ObjectKind, Section> m_sections;
};

} // namespace cloudloom
