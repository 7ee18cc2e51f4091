#pragma once

#include "ui/shell/main_window.h"

namespace cloudloom {

/// Lets every chart and canvas of a window be exported: from the File menu, the mode bar and a chart's context menu.
class Exporting : public QObject {
    Q_OBJECT

public:
    explicit Exporting(MainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void open(QWidget* first);

    MainWindow& m_window;
};

} // namespace cloudloom
