#include "model/formats/dax.h"

#include "model/formats/workflow.h"

#include <QXmlStreamReader>

#include <iterator>

namespace cloudloom {
namespace {

/// Qt expands entities and default attributes before it reports their declarations, which can take it years.
void refuseDeclarations(const InputFile& file)
{
    std::string_view text = file.text;
    // Qt also takes UTF-16 and UTF-32 without a byte-order mark.
    std::string narrowed;
    if (text.find('\0') != std::string_view::npos) {
        std::ranges::remove_copy(text, std::back_inserter(narrowed), '\0');
        text = narrowed;
    }
    const std::size_t type = text.find("<!DOCTYPE");
    const auto refuse = [&](std::string_view mark, Text cause) {
        if (const std::size_t at = text.find(mark, type); at != std::string_view::npos)
            throw file.error(std::ranges::count(text.substr(0, at), '\n') + 1, cause);
    };
    refuse("<!ENTITY", Text::tr("a DAX file declares no XML entities, and they are not expanded."));
    refuse("<!ATTLIST", Text::tr("a DAX file declares no XML attributes, and their defaults are not used."));
}

/// Counting the tags finds a file past a limit long before the parser would.
void refuseTooMany(const InputFile& file)
{
    std::int64_t jobs = 0;
    std::int64_t edges = 0;
    const std::string_view text = file.text;
    for (std::size_t at = text.find('<'); at != std::string_view::npos; at = text.find('<', at + 1)) {
        jobs += text.substr(at).starts_with("<job ");
        edges += text.substr(at).starts_with("<parent ");
    }
    if (jobs > limits::kTasks)
        throw file.error(Text::tr("the jobs are past the limit of %1.").arg(limits::kTasks));
    if (edges > limits::kEdges)
        throw file.error(Text::tr("%1 edges are past the limit of %2").arg(edges, limits::kEdges) + '.');
}

class DaxReader {
public:
    explicit DaxReader(const InputFile& file) : m_file(file), m_xml(openXml(file))
    {
        m_xml.setNamespaceProcessing(false);
    }

    WorkflowFile read(Progress& progress)
    {
        while (!m_xml.atEnd()) {
            switch (m_xml.readNext()) {
            case QXmlStreamReader::StartElement:
                startElement();
                progress.report(static_cast<double>(m_xml.characterOffset()) / static_cast<double>(m_file.text.size()));
                break;
            case QXmlStreamReader::EndElement:
                m_open.pop_back();
                break;
            default:
                break;
            }
        }
        if (m_xml.hasError())
            throw fault(Text::tr("this is not valid XML: %1").arg(m_xml.errorString().toStdString()));
        for (WorkflowFile::Job& job : m_workflow.jobs) {
            if (const auto program = m_programs.find(job.type); !job.seconds && program != m_programs.end())
                job.seconds = program->second.seconds;
        }
        return std::move(m_workflow);
    }

private:
    enum class Element { Other, Job, Use, File, Executable, Child };

    /// Text that is decoded already must not be decoded again by its XML declaration.
    static QXmlStreamReader openXml(const InputFile& file)
    {
        if (file.hadByteOrderMark)
            return QXmlStreamReader(QString::fromStdString(file.text));
        return QXmlStreamReader(QByteArray::fromRawData(file.text.data(), std::ssize(file.text)));
    }

    InputError fault(const std::string& cause) const { return m_file.error(m_xml.lineNumber(), cause); }

    std::string attribute(const char* name) const
    {
        return m_xml.attributes().value(QLatin1String(name)).trimmed().toString().toStdString();
    }

    std::string required(const char* name) const
    {
        std::string value = attribute(name);
        if (value.empty())
            throw fault(
                Text::tr("<%1> needs the attribute %2.").arg(m_xml.qualifiedName().toString().toStdString(), name));
        return value;
    }

    std::optional<double> number(const std::string& name, std::string_view text) const
    {
        if (text.empty())
            return std::nullopt;
        if (const auto value = parseNumber(text))
            return value;
        throw fault(Text::tr("%1 is %2, which is not a number with a decimal point.").arg(name, excerpt(text)));
    }

    void startElement()
    {
        const QStringView qualified = m_xml.qualifiedName();
        const std::string name = qualified.mid(qualified.indexOf(u':') + 1).toString().toStdString();
        if (m_open.empty() && name != "adag")
            throw fault(Text::tr("it is XML that starts with %1. The only XML that is read is a DAX workflow, which "
                                 "starts with <adag>.")
                            .arg(excerpt(name)));
        if (std::ssize(m_open) >= limits::kNesting)
            throw fault(Text::tr("the nesting is past the limit of %1 levels.").arg(limits::kNesting));
        const Element parent = m_open.empty() ? Element::Other : m_open.back();
        m_open.push_back(Element::Other);
        if (m_open.size() == 2 && (name == "job" || name == "dax" || name == "dag")) {
            m_open.back() = Element::Job;
            readJob();
        } else if (m_open.size() == 2 && name == "child") {
            m_open.back() = Element::Child;
            m_subject = required("ref");
        } else if (m_open.size() == 2 && (name == "file" || name == "executable")) {
            m_open.back() = name == "file" ? Element::File : Element::Executable;
            m_subject = attribute("name");
        } else if (parent == Element::Job && name == "uses") {
            m_open.back() = Element::Use;
            readUse(m_workflow.jobs.back());
        } else if (name == "profile" || name == "metadata") {
            readProperty(parent);
        } else if (parent == Element::Child && name == "parent") {
            m_workflow.precedences.push_back({required("ref"), m_subject, m_xml.lineNumber()});
        }
    }

    void readJob()
    {
        if (std::ssize(m_workflow.jobs) == limits::kTasks)
            throw fault(Text::tr("the jobs are past the limit of %1.").arg(limits::kTasks));
        m_workflow.jobs.push_back({.id = required("id"),
                                   .type = attribute("name"),
                                   .line = m_xml.lineNumber(),
                                   .seconds = number("runtime", attribute("runtime")),
                                   .cores = number("cores", attribute("cores")).value_or(1)});
    }

    void readUse(WorkflowFile::Job& job)
    {
        m_subject = attribute("file").empty() ? required("name") : attribute("file");
        m_link = lowerCase(attribute("link"));
        sizeUse(job, number("size", attribute("size")).value_or(WorkflowFile::kUnsized));
    }

    void sizeUse(WorkflowFile::Job& job, double bytes) const
    {
        if (m_link == "input" || m_link == "inout")
            job.inputs[m_subject] = bytes;
        if (m_link == "output" || m_link == "inout")
            job.outputs[m_subject] = bytes;
    }

    std::optional<double> numberInside(const std::string& key)
    {
        const auto value = number(key, m_xml.readElementText().trimmed().toStdString());
        m_open.pop_back();
        return value;
    }

    /// A <profile>, or a <metadata>, which has no namespace.
    void readProperty(Element owner)
    {
        const std::string key = lowerCase(attribute("key"));
        if (key == "size" && (owner == Element::Use || owner == Element::File)) {
            const auto bytes = numberInside(key);
            if (bytes && owner == Element::Use)
                sizeUse(m_workflow.jobs.back(), *bytes);
            else if (bytes)
                m_workflow.sizes[m_subject] = *bytes;
        } else if (owner == Element::Job || owner == Element::Executable) {
            WorkflowFile::Job& job = owner == Element::Job ? m_workflow.jobs.back() : m_programs[m_subject];
            const std::string full = lowerCase(attribute("namespace")) + '/' + key;
            if (!job.seconds && (full == "pegasus/runtime" || full == "pegasus/job.runtime" || full == "/runtime"))
                job.seconds = numberInside(key);
            else if (owner == Element::Job &&
                     (full == "pegasus/cores" || full == "globus/count" || full == "condor/request_cpus"))
                job.cores = numberInside(full).value_or(job.cores);
        }
    }

    const InputFile& m_file;
    QXmlStreamReader m_xml;
    WorkflowFile m_workflow;
    std::vector<Element> m_open;
    /// The child, file or executable that the open element is about.
    std::string m_subject;
    std::string m_link;
    /// What an <executable> says for all its jobs.
    std::map<std::string, WorkflowFile::Job> m_programs;
};

Confidence confidenceInDax(std::string_view text, const ImportOptions&)
{
    if (!trimmed(text).starts_with('<'))
        return Confidence::None;
    return text.find("adag") != std::string_view::npos ? Confidence::Certain : Confidence::Possible;
}

} // namespace

Format daxFormat()
{
    return {"dax",
            Text::tr("Pegasus DAX workflow"),
            {"*.xml", "*.dax"},
            confidenceInDax,
            [](const InputFile& file, const ImportOptions& options, Progress& progress) {
                refuseDeclarations(file);
                refuseTooMany(file);
                return importWorkflow(DaxReader(file).read(progress), file, options, progress);
            },
            {"width", "referenceMips", "fileCores"}};
}

} // namespace cloudloom
