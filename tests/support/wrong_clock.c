/* Preloaded, it adds the seconds in the file WRONG_CLOCK to the time of day, and leaves monotonic time alone.
   libfaketime cannot do that for Python, whose sleeps then fail. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static volatile int64_t *ahead;
static int (*true_time)(clockid_t, struct timespec *);

__attribute__((constructor)) static void start(void) {
  int file = open(getenv("WRONG_CLOCK"), O_RDONLY);
  ahead = mmap(NULL, sizeof *ahead, PROT_READ, MAP_SHARED, file, 0);
  close(file);
  true_time = dlsym(RTLD_NEXT, "clock_gettime");
}

int clock_gettime(clockid_t clock, struct timespec *now) {
  if (!true_time) return syscall(SYS_clock_gettime, clock, now); /* an allocator asks before start() */
  int failed = true_time(clock, now);
  if (clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE) now->tv_sec += *ahead;
  return failed;
}

int gettimeofday(struct timeval *now, void *zone) {
  struct timespec exact;
  clock_gettime(CLOCK_REALTIME, &exact);
  TIMESPEC_TO_TIMEVAL(now, &exact);
  return 0;
}

time_t time(time_t *also) {
  struct timespec exact;
  clock_gettime(CLOCK_REALTIME, &exact);
  return also ? *also = exact.tv_sec : exact.tv_sec;
}

/* A deadline that was worked out from the wrong time of day. With a slow clock it would have passed already, and
   Redis's allocator would spin. A monotonic deadline is far smaller than any time of day. */
int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex, const struct timespec *deadline) {
  if (deadline->tv_sec < 1000000000) return pthread_cond_clockwait(condition, mutex, CLOCK_MONOTONIC, deadline);
  struct timespec corrected = {deadline->tv_sec - (true_time ? *ahead : 0), deadline->tv_nsec};
  return pthread_cond_clockwait(condition, mutex, CLOCK_REALTIME, &corrected);
}
