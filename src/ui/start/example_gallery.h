#pragma once

#include "ui/common/job.h"
#include "ui/start/examples.h"

#include <QListWidget>
#include <QResizeEvent>

namespace cloudloom {

class GanttLayout;
class HostTimeline;

/// The examples as cards. Each thumbnail is a real schedule, worked out in the background.
class ExampleGallery : public QListWidget {
    Q_OBJECT

public:
    explicit ExampleGallery(QWidget* parent = nullptr);

    /// Null until it is ready.
    const GanttLayout* thumbnail(int row) const
    {
        return row < std::ssize(m_thumbnails) ? m_thumbnails[row].tasks.get() : nullptr;
    }
    /// In its place, for an example of services.
    const HostTimeline* hostsThumbnail(int row) const
    {
        return row < std::ssize(m_thumbnails) ? m_thumbnails[row].hosts.get() : nullptr;
    }

signals:
    void chosen(const cloudloom::Example& example);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Thumbnail {
        std::shared_ptr<const GanttLayout> tasks;
        std::shared_ptr<const HostTimeline> hosts;
    };

    void makeNextThumbnail();

    std::vector<Thumbnail> m_thumbnails;
    Job m_running;
};

} // namespace cloudloom
