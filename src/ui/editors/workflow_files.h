#pragma once

#include "engine/experiment/experiment.h"

#include <QWidget>

class QListWidget;

namespace cloudloom {

/// The list of the workflows that a generator builds on.
class WorkflowFiles : public QWidget {
    Q_OBJECT
public:
    explicit WorkflowFiles(const std::vector<Source>& sources = {}, QWidget* parent = nullptr);

    const std::vector<Source>& sources() const { return m_sources; }

signals:
    void changed();

private:
    void add(const Source& source);

    QListWidget* m_list;
    std::vector<Source> m_sources;
};

} // namespace cloudloom
