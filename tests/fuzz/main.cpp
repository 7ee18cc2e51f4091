#include "model/base/errors.h"
#include "support/fuzzed_readers.h"

#include <QByteArray>
#include <QDebug>
#include <QMessageLogContext>

#include <cstdint>

/// libFuzzer's entry. The environment chooses the reader, since libFuzzer owns the command line.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const cloudloom::test::FuzzedReader read = [] {
        const auto& readers = cloudloom::test::fuzzedReaders();
        const auto found = readers.find(qgetenv("CLOUDLOOM_FUZZ_READER").toStdString());
        if (found == readers.end())
            qFatal("CLOUDLOOM_FUZZ_READER must name a folder of tests/fuzz/inputs");
        // Qt warns of each blob that it cannot decompress.
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
        return found->second;
    }();
    try {
        read({data, data + size});
    } catch (const cloudloom::InputError&) {
        return 0;
    }
    return 0;
}
