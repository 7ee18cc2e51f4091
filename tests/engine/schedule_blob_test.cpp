#include "model/store/blob_codec.h"
#include "model/store/blobs.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

using namespace cloudloom;
using namespace cloudloom::test;

class ScheduleBlobTest : public QObject {
    Q_OBJECT

    static QByteArray blobOf(auto... words)
    {
        BlobWriter writer;
        (writer.write(words), ...);
        return writer.blob();
    }

    std::shared_ptr<const Problem> m_problem =
        problemOf("'vms': [{'id': 'v', 'bootTime': 1}], 'tasks': [{'id': 't', 'length': 2000}]");
    const Schedule m_schedule{
        .tasks = {{0, 0, 1, 1, 3, 3, 2}}, .leases = {{0, 1, 3}}, .placements = {{0, kNone, 0, 1}}};

private slots:
    void keepsEverySchedule()
    {
        forSeeds(100, [](Random& random) {
            const Result run = runOn(randomScenario(random), {.algorithm = "wqr"});
            const Schedule& schedule = *run.answer()->schedule;
            QVERIFY(scheduleFromBlob(scheduleBlob(schedule), *run.problem) == schedule);
        });
    }

    void readsEachVersionWordForWord()
    {
        const QByteArray first = blobOf(1, 0, 1.0, 1.0, 3.0, 3.0, 0, 0, 1, kNone, 1, 0.0);
        const QByteArray second =
            blobOf(-2, 6, 1, 0, 1.0, 1.0, 3.0, 3.0, 2.0, 7, 0, 9, 0, 3, 1, 0, 1.0, 3.0, 4, 1, 0, kNone, 0.0, 1.0);
        QVERIFY(scheduleFromBlob(first, *m_problem) == m_schedule);
        QVERIFY(scheduleFromBlob(second, *m_problem) == m_schedule);
    }

    void laterFieldsAndTablesMayBeMissing()
    {
        const Schedule read = scheduleFromBlob(blobOf(-2, 5, 1, 0, 1.0, 1.0, 3.0, 3.0), *m_problem);
        QVERIFY(read == (Schedule{.tasks = {{0, 0, 1, 1, 3, 3, 0}}}));
    }

    void whatANewerProgramStoredIsNotCalledDamaged()
    {
        for (const QByteArray& blob : {blobOf(-3), blobOf(-2, 7, 1, 0, 1.0, 1.0, 3.0, 3.0, 2.0, 0),
                                       blobOf(-2, 1, 1, 0, 7, 0, 9, 0, 4, 0, 5, 0, 1, 0, 2, 0, 4, 0, 3, 0, 5, 0, 1, 0)})
            VERIFY_CONTAINS(refusalOf([&] { scheduleFromBlob(blob, *m_problem); }), "newer Cloudloom");
    }

    void damageIsRefused()
    {
        for (const QByteArray& blob :
             {blobOf(-2), blobOf(-2, 0, 1), blobOf(-2, 1, 1, 7), blobOf(-2, 6, qint64{1} << 60), blobOf(1, 0),
              blobOf(-2, 1, 1, 0, 7, 0, 9, 0, 1, 1, 5), blobOf(1, 7, 1.0, 1.0, 3.0, 3.0, 0, 0, 1, kNone, 1, 0.0)})
            VERIFY_CONTAINS(refusalOf([&] { scheduleFromBlob(blob, *m_problem); }), "damaged");
    }
};

CLOUDLOOM_TEST(ScheduleBlobTest)
#include "schedule_blob_test.moc"
