// Debian's Qt is not built for the thread sanitizer, which therefore cannot see it hand work from thread to thread.
// The linker sends our calls through these functions, which tell it.

#include <QEvent>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>
#include <sched.h>

#include <cstdarg>
#include <functional>
#include <future>
#include <memory>
#include <utility>

#define WRAP(name, symbol, Result, ...)                                                                                \
    Result real##name(__VA_ARGS__) asm("__real_" #symbol);                                                             \
    Result wrapped##name(__VA_ARGS__) asm("__wrap_" #symbol)

WRAP(Invoke, _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv, bool,
     QObject*, void*, Qt::ConnectionType, void*);
WRAP(Create, _ZN7QThread16createThreadImplEOSt6futureIvE, QThread*, std::future<void>&&);
WRAP(Wait, _ZN7QThread4waitE14QDeadlineTimer, bool, QThread*, QDeadlineTimer);
WRAP(PoolStart, _ZN11QThreadPool5startESt8functionIFvvEEi, void, QThreadPool*, std::function<void()>, int);
WRAP(PoolWait, _ZN11QThreadPool11waitForDoneEi, bool, QThreadPool*, int);

int sanitizersClone(int (*)(void*), void*, int, void*, int*, void*, int*) asm("__interceptor_clone");

namespace {

// Only their addresses matter.
char callPosted;
char threadEnded;

bool beforeEvent(void** receiverAndEvent)
{
    const QEvent::Type type = static_cast<QEvent*>(receiverAndEvent[1])->type();
    if (type == QEvent::MetaCall)
        __tsan_acquire(&callPosted);
    if (type == QEvent::DeferredDelete && qobject_cast<QThread*>(static_cast<QObject*>(receiverAndEvent[0])))
        __tsan_acquire(&threadEnded);
    return false;
}

const bool watchesEvents = QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);

} // namespace

bool wrappedInvoke(QObject* receiver, void* call, Qt::ConnectionType type, void* result)
{
    __tsan_release(&callPosted);
    return realInvoke(receiver, call, type, result);
}

QThread* wrappedCreate(std::future<void>&& work)
{
    return realCreate(std::async(std::launch::deferred, [work = std::move(work)]() mutable {
        work.get();
        __tsan_release(&threadEnded);
    }));
}

bool wrappedWait(QThread* thread, QDeadlineTimer deadline)
{
    const bool ended = realWait(thread, deadline);
    if (ended)
        __tsan_acquire(&threadEnded);
    return ended;
}

void wrappedPoolStart(QThreadPool* pool, std::function<void()> work, int priority)
{
    auto held = std::make_shared<std::function<void()>>(std::move(work));
    std::function<void()> told = [pool, held]() __attribute__((no_sanitize("thread"))) {
        __tsan_acquire(pool);
        std::exchange(*held, nullptr)();
        __tsan_release(pool);
    };
    __tsan_release(pool);
    realPoolStart(pool, std::move(told), priority);
}

bool wrappedPoolWait(QThreadPool* pool, int milliseconds)
{
    const bool done = realPoolWait(pool, milliseconds);
    if (done)
        __tsan_acquire(pool);
    return done;
}

/// QProcess starts its child in the parent's memory, which the sanitizer does not survive.
extern "C" int clone(int (*start)(void*), void* stack, int flags, void* argument, ...) noexcept
{
    va_list more;
    va_start(more, argument);
    int* descriptor = va_arg(more, int*);
    va_end(more);
    return sanitizersClone(start, stack, flags & ~CLONE_VM, argument, descriptor, nullptr, nullptr);
}
