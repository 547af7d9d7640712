#include "platform/thread.h"

#include "platform/windows/system.h"

#include <math.h>
#include <process.h>

/* The usual size on other systems. It is reserved, not committed. */
#define STACK_BYTES (8 * MEGABYTE)

static DWORD milliseconds_of(Seconds duration)
{
    return duration > 1e6 ? INFINITE : (DWORD)ceil(1000 * MAX(duration, 0));
}

static HANDLE *handle_of(Thread *thread)
{
    return (HANDLE *)&thread->system;
}

static unsigned __stdcall run_thread(void *argument)
{
    const Thread *thread = argument;
    thread->run(thread->context);
    return 0;
}

bool thread_start(Thread *thread, void (*run)(void *context), void *context, Error *error)
{
    thread->run = run;
    thread->context = context;
    *handle_of(thread) = (HANDLE)_beginthreadex(NULL, STACK_BYTES, run_thread, thread,
                                                STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    thread->is_started = *handle_of(thread) != NULL;
    return thread->is_started || fail_with_last_error("cannot start a thread", error);
}

void thread_join(Thread *thread)
{
    if (thread->is_started) {
        WaitForSingleObject(*handle_of(thread), INFINITE);
        CloseHandle(*handle_of(thread));
    }
    thread->is_started = false;
}

void thread_yield(void)
{
    SwitchToThread();
}

void thread_sleep(Seconds duration)
{
    Sleep(milliseconds_of(duration));
}

static SRWLOCK *system_mutex(Mutex *mutex)
{
    return (SRWLOCK *)&mutex->system;
}

void mutex_init(Mutex *mutex)
{
    InitializeSRWLock(system_mutex(mutex));
}

/* Neither a lock nor a condition holds anything of the system's. */
void mutex_destroy(Mutex *mutex)
{
    (void)mutex;
}

void mutex_lock(Mutex *mutex)
{
    AcquireSRWLockExclusive(system_mutex(mutex));
}

void mutex_unlock(Mutex *mutex)
{
    ReleaseSRWLockExclusive(system_mutex(mutex));
}

static CONDITION_VARIABLE *system_condition(Condition *condition)
{
    return (CONDITION_VARIABLE *)&condition->system;
}

void condition_init(Condition *condition)
{
    InitializeConditionVariable(system_condition(condition));
}

void condition_destroy(Condition *condition)
{
    (void)condition;
}

void condition_broadcast(Condition *condition)
{
    WakeAllConditionVariable(system_condition(condition));
}

void condition_wait(Condition *condition, Mutex *mutex)
{
    condition_wait_until(condition, mutex, INFINITY);
}

void condition_wait_until(Condition *condition, Mutex *mutex, Seconds deadline)
{
    SleepConditionVariableSRW(system_condition(condition), system_mutex(mutex),
                              milliseconds_of(deadline - machine_time()), 0);
}
