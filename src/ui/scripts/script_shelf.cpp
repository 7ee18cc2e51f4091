#include "ui/scripts/script_shelf.h"

#include "model/formats/input_file.h"
#include "model/formats/output_file.h"
#include "ui/common/strings.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

std::string algorithmForFile(const QString& name)
{
    return name.endsWith(".lua", Qt::CaseInsensitive) ? kLuaAlgorithm : kExternalAlgorithm;
}

} // namespace

OpenScript::OpenScript(QObject* parent) : QTextDocument(parent)
{
    setDocumentLayout(new QPlainTextDocumentLayout(this));
}

Script OpenScript::script() const
{
    // toPlainText() would change no-break spaces.
    return {name.toStdString(), toRawText().replace(QChar::ParagraphSeparator, '\n').toStdString()};
}

bool OpenScript::unsaved() const
{
    return qs(script().text) != original;
}

ScriptShelf::ScriptShelf(QObject* parent) : QObject(parent)
{
    m_keeping.setSingleShot(true);
    m_keeping.setInterval(500);
    connect(&m_keeping, &QTimer::timeout, this, &ScriptShelf::keep);
    restore();
}

ScriptShelf::~ScriptShelf()
{
    keep();
}

OpenScript* ScriptShelf::chosen(const std::string& algorithm) const
{
    return m_chosen.contains(algorithm) ? m_chosen.at(algorithm) : nullptr;
}

void ScriptShelf::choose(const std::string& algorithm, OpenScript* script)
{
    if (std::exchange(m_chosen[algorithm], script) != script)
        emit changed();
}

OpenScript* ScriptShelf::add(const QString& name, const QString& text, const std::string& algorithm)
{
    auto* script = new OpenScript(this);
    script->name = name;
    script->original = text;
    script->algorithm = algorithm;
    // Each has a key of its own, so that two windows do not overwrite each other's. Keys sort by age.
    script->key = QString("%1-%2").arg(QDateTime::currentMSecsSinceEpoch()).arg(++m_opened, 6, 10, QChar('0'));
    script->setPlainText(text);
    // contentsChanged comes with each highlighting too.
    connect(script, &QTextDocument::contentsChanged, this, [this, script, known = text.toStdString()]() mutable {
        if (const std::string now = script->script().text; std::exchange(known, now) == now)
            return;
        m_unkept.insert(script);
        if (!m_keeping.isActive())
            m_keeping.start();
        emit edited(script);
    });
    m_scripts.push_back(script);
    return script;
}

OpenScript* ScriptShelf::offer(OpenScript* script)
{
    m_chosen[script->algorithm] = script;
    m_unkept.insert(script);
    m_keeping.start();
    emit changed();
    return script;
}

OpenScript* ScriptShelf::openTemplate(const QString& name)
{
    QFile file(":/scripts/" + name);
    file.open(QIODevice::ReadOnly);
    const QFileInfo parts(name);
    QString free = name;
    for (int number = 2; std::ranges::count(m_scripts, free, &OpenScript::name) > 0; ++number)
        free = QString("%1_%2.%3").arg(parts.baseName(), QString::number(number), parts.suffix());
    return offer(add(free, file.readAll(), algorithmForFile(name)));
}

OpenScript* ScriptShelf::openFile(const QString& path)
{
    const Script read = readScript(path.toStdString());
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const auto open = std::ranges::find_if(
        m_scripts, [&](const OpenScript* script) { return script->path == absolute && !script->unsaved(); });
    OpenScript* script = open != m_scripts.end() ? *open : add(qs(read.name), qs(read.text), algorithmForFile(path));
    script->path = absolute;
    if (std::exchange(script->original, qs(read.text)) != qs(read.text))
        script->setPlainText(script->original);
    return offer(script);
}

OpenScript* ScriptShelf::borrow(const std::string& algorithm, const Script& script)
{
    for (OpenScript* open : m_scripts) {
        if (open->algorithm == algorithm && open->script() == script)
            return offer(open);
    }
    for (OpenScript* open : QList(m_scripts)) {
        if (open->borrowed && !open->unsaved())
            close(open);
    }
    OpenScript* added = add(qs(script.name), qs(script.text), algorithm);
    added->borrowed = true;
    return offer(added);
}

void ScriptShelf::save(OpenScript& script, const QString& path)
{
    const std::string text = script.script().text;
    writeFile(path.toStdString(), text, FileContent::Script);
    script.path = QFileInfo(path).absoluteFilePath();
    script.name = QFileInfo(path).fileName();
    script.original = qs(text);
    script.borrowed = false;
    offer(&script);
}

void ScriptShelf::close(OpenScript* script)
{
    m_scripts.removeOne(script);
    m_unkept.erase(script);
    QSettings().remove("scripts/" + script->key);
    if (chosen(script->algorithm) == script) {
        const auto other = std::ranges::find(m_scripts, script->algorithm, &OpenScript::algorithm);
        m_chosen[script->algorithm] = other == m_scripts.end() ? nullptr : *other;
    }
    emit changed();
    script->deleteLater();
}

void ScriptShelf::restore()
{
    QSettings settings;
    settings.beginGroup("scripts");
    for (const QString& key : settings.childKeys()) {
        const QVariantMap kept = settings.value(key).toMap();
        const QString path = kept["path"].toString();
        QString text = kept["text"].toString();
        QString original = kept["original"].toString();
        try {
            if (!path.isEmpty() && text == original)
                text = original = qs(readScript(path.toStdString()).text);
        } catch (const InputError&) {
            // The file has gone, so this is the only copy.
            original.clear();
        }
        OpenScript* script =
            add(kept["name"].toString(), text, kept["lua"].toBool() ? kLuaAlgorithm : kExternalAlgorithm);
        script->path = path;
        script->original = original;
        script->borrowed = kept["borrowed"].toBool();
        script->key = key;
        m_chosen[script->algorithm] = script;
    }
}

void ScriptShelf::keep()
{
    for (const OpenScript* script : std::exchange(m_unkept, {})) {
        QSettings().setValue("scripts/" + script->key, QVariantMap{{"name", script->name},
                                                                   {"path", script->path},
                                                                   {"text", qs(script->script().text)},
                                                                   {"original", script->original},
                                                                   {"lua", script->isLua()},
                                                                   {"borrowed", script->borrowed}});
    }
}

} // namespace cloudloom
