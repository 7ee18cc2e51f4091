#include "ui/document/unstored_runs.h"

#include "model/store/store.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/document/elsewhere_box.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

constexpr const char* kRescuesKey = "rescuedRuns";
constexpr const char* kOpenOffer = "unstoredRuns";

QString notStoredTitle()
{
    return qs(Text::tr("The run was not stored"));
}

class UnstoredRunsBox : public ElsewhereBox {
public:
    explicit UnstoredRunsBox(QWidget* window)
        : ElsewhereBox(window, notStoredTitle(), qs(Text::tr("Store &elsewhere…")), qs(Text::tr("&Don't store")))
    {
        setObjectName(kOpenOffer);
        use = [this](const QString& path) { storeIn(path); };
        connect(this, &ElsewhereBox::settled, this, [this] {
            setObjectName(QString());
            for (const auto& run : m_runs)
                run->settled = true;
        });
    }

    void add(const std::shared_ptr<UnstoredRun>& run)
    {
        m_runs.push_back(run);
        explain(qs(Text::tr("{The result is|%n results are} shown, but {it|they} could not be added to the history.",
                            nullptr, m_runs.size())),
                run->cause);
        if (m_runs.size() == 1)
            open();
    }

private:
    void storeIn(const QString& path)
    {
        Store store(path.toStdString());
        for (const auto& run : m_runs) {
            if (!run->settled)
                store.add(run->result);
            run->settled = true;
        }
        auto* done = new QMessageBox(Information, qs(Text::tr("Stored")), {}, Ok, parentWidget());
        done->setTextFormat(Qt::PlainText);
        done->setText(qs(Text::tr("Stored in %1. Open that file to see its runs.").arg(path.toStdString())));
        done->setAttribute(Qt::WA_DeleteOnClose);
        done->open();
    }

    std::vector<std::shared_ptr<UnstoredRun>> m_runs;
};

} // namespace

UnstoredRun::~UnstoredRun()
{
    if (settled)
        return;
    const std::optional<std::string> path = rescueRun(result);
    const QString news = cause + ' ' +
                         qs(path ? Text::tr("The run is kept in %1 instead.").arg(*path)
                                 : Text::tr("The run could not be stored anywhere else, so it is lost."));
    // The settings may be on the same full disk.
    qWarning("%s", qUtf8Printable(news));
    QSettings().setValue(kRescuesKey, QSettings().value(kRescuesKey).toStringList() << news);
}

void offerToStoreElsewhere(QWidget* parent, const std::shared_ptr<UnstoredRun>& run)
{
    auto* box = dynamic_cast<UnstoredRunsBox*>(parent->window()->findChild<ElsewhereBox*>(kOpenOffer));
    (box ? box : new UnstoredRunsBox(parent->window()))->add(run);
}

void tellOfRescuedRuns(QWidget* parent)
{
    QStringList news = QSettings().value(kRescuesKey).toStringList();
    if (news.isEmpty())
        return;
    QSettings().remove(kRescuesKey);
    news.prepend(qs(Text::tr("When Cloudloom last closed, a run could not be added to the history.")));
    showError(parent, notStoredTitle(), news.join("\n\n"));
}

} // namespace cloudloom
