#pragma once

#include <QPlainTextEdit>

namespace cloudloom {

/// Edits code, with line numbers, kept indentation and a mark on a faulty line.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEditor(QWidget* parent = nullptr);

    /// Tab indents by so many spaces.
    void showCode(QTextDocument* code, int indent);
    /// From 1; 0 marks none.
    void markLine(int line);
    int markedLine() const { return m_marked; }
    void goToLine(int line);

signals:
    void saveWanted();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void placeGutter();
    void paintGutter();
    void shadeLines();
    void leave();
    void breakLine();
    void shiftLines(bool inwards);

    QWidget* m_gutter;
    int m_marked = 0;
    int m_indent = 2;
};

} // namespace cloudloom
