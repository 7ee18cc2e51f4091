#pragma once

#include "engine/scripting/script.h"

#include <QTextDocument>
#include <QTimer>

namespace cloudloom {

/// A script that is open in the editor.
class OpenScript : public QTextDocument {
    Q_OBJECT

public:
    explicit OpenScript(QObject* parent);

    /// As it would run.
    Script script() const;
    bool isLua() const { return algorithm == kLuaAlgorithm; }
    bool unsaved() const;

    QString name;
    /// Empty until it is saved.
    QString path;
    /// The text that its file, template or run has.
    QString original;
    /// The id of the algorithm that runs it.
    std::string algorithm;
    /// It came with a stored run, and gives way to the next such one unless it is edited.
    bool borrowed = false;
    /// The parameters that the user has set.
    Arguments arguments;
    /// Its place among the program's settings.
    QString key;
};

/// The scripts that are open. They are kept as they are typed, and come back when the program starts again.
class ScriptShelf : public QObject {
    Q_OBJECT

public:
    explicit ScriptShelf(QObject* parent = nullptr);
    ~ScriptShelf() override;

    const QList<OpenScript*>& scripts() const { return m_scripts; }
    /// The one that this algorithm runs, or null.
    OpenScript* chosen(const std::string& algorithm) const;
    void choose(const std::string& algorithm, OpenScript* script);

    // Each of these chooses the script for its algorithm.

    /// A file in resources/scripts.
    OpenScript* openTemplate(const QString& name);
    /// Throws InputError.
    OpenScript* openFile(const QString& path);
    /// That of a stored run.
    OpenScript* borrow(const std::string& algorithm, const Script& script);

    /// Throws InputError.
    void save(OpenScript& script, const QString& path);
    void close(OpenScript* script);

signals:
    /// A script was opened, closed, renamed or chosen.
    void changed();
    void edited(cloudloom::OpenScript* script);

private:
    OpenScript* add(const QString& name, const QString& text, const std::string& algorithm);
    OpenScript* offer(OpenScript* script);
    void restore();
    void keep();

    QList<OpenScript*> m_scripts;
    std::map<std::string, OpenScript*> m_chosen;
    std::set<OpenScript*> m_unkept;
    QTimer m_keeping;
    int m_opened = 0;
};

} // namespace cloudloom
