/* The log is all that leaves a program: its steps, its writes, what it prints and how it ends.
 * events.py reads it.
 */

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wasi/api.h>

enum Kind { STEP, WRITE, DECLARE, ENTER, LEAVE, FORGET, BLOCK, FREE, REAL, PRINT, FULL, END };

/* For WRITE, PRINT and END, `second` is the number of bytes that follow. */
struct Event {
    uint32_t kind, first, second;
};

enum { LOG_BYTES = 1 << 16, CHUNK_BYTES = 1 << 12, MOST_RANGES = 16, PAGE_BYTES = 1 << 16 };

struct Range {
    uintptr_t start, end;
};

__attribute__((import_module("host"), import_name("report")))
void report(const void *bytes, size_t size, int depth);

static int depth_of_calls(void);

static char log_bytes[LOG_BYTES];
static size_t log_size;
static uint64_t logged_bytes;
static bool is_recording, has_ended;
static int current_line;

/* What this step has written. Its bytes are logged once, when the step is over. */
static struct Range written[MOST_RANGES];
static int written_count;

static void send_log(void) {
    report(log_bytes, log_size, depth_of_calls());
    logged_bytes += log_size;
    log_size = 0;
}

static void log_with(enum Kind kind, uint32_t first, uint32_t second, const void *bytes) {
    struct Event event = {kind, first, second};
    size_t size = bytes ? second : 0;
    if (log_size + sizeof event + size > LOG_BYTES) {
        send_log();
    }
    memcpy(log_bytes + log_size, &event, sizeof event);
    memmove(log_bytes + log_size + sizeof event, bytes, size);
    log_size += sizeof event + size;
}

static void record(enum Kind kind, uint32_t first, uint32_t second) {
    if (is_recording) {
        log_with(kind, first, second, NULL);
    }
}

static uintptr_t end_of_memory(void) {
    return __builtin_wasm_memory_size(0) * PAGE_BYTES;
}

static size_t next_chunk(uintptr_t start, uintptr_t end) {
    return end - start < CHUNK_BYTES ? end - start : CHUNK_BYTES;
}

static void log_writes(void) {
    for (int i = 0; i < written_count; i++) {
        uintptr_t end = written[i].end < end_of_memory() ? written[i].end : end_of_memory();
        for (uintptr_t at = written[i].start; at < end; at += CHUNK_BYTES) {
            log_with(WRITE, at, next_chunk(at, end), (void *)at);
        }
    }
    written_count = 0;
}

static void note_write(uintptr_t start, size_t size) {
    uintptr_t end = start + size;
    for (int i = written_count - 1; i >= 0; i--) {
        struct Range *range = &written[i];
        if (start <= range->end && range->start <= end) {
            range->start = start < range->start ? start : range->start;
            range->end = end > range->end ? end : range->end;
            return;
        }
    }
    if (written_count == MOST_RANGES) {
        log_writes();
    }
    written[written_count++] = (struct Range){start, end};
}

static void end_recording(void) {
    log_writes();
    is_recording = false;
}

/* `failure` is "Name: message", or empty. Only the first end counts. */
static void log_end(const char *failure) {
    if (!has_ended) {
        has_ended = true;
        end_recording();
        fflush(stdout);
        log_with(END, current_line, strlen(failure), failure);
        send_log();
    }
}

__attribute__((format(printf, 1, 2)))
static _Noreturn void stop(const char *format, ...) {
    static char failure[300];
    va_list values;
    va_start(values, format);
    vsnprintf(failure, sizeof failure, format, values);
    va_end(values);
    log_end(failure);
    _Exit(0);
}

/* Both streams go into the log, so that each text keeps its place among the steps. */

__wasi_errno_t __real___wasi_fd_write(__wasi_fd_t, const __wasi_ciovec_t *, size_t, size_t *);

__wasi_errno_t __wrap___wasi_fd_write(
    __wasi_fd_t stream, const __wasi_ciovec_t *parts, size_t count, size_t *total
) {
    static uint64_t printed[3];
    if (stream != 1 && stream != 2) {
        return __real___wasi_fd_write(stream, parts, count, total);
    }
    *total = 0;
    for (size_t i = 0; i < count; i++) {
        uintptr_t start = (uintptr_t)parts[i].buf, end = start + parts[i].buf_len;
        for (uintptr_t at = start; at < end; at += CHUNK_BYTES) {
            if (printed[stream] <= MOST_OUTPUT_BYTES) {
                log_with(PRINT, stream, next_chunk(at, end), (void *)at);
            }
            printed[stream] += next_chunk(at, end);
        }
        *total += parts[i].buf_len;
    }
    if (printed[1] > MOST_OUTPUT_BYTES && !has_ended) {
        stop("TooMuchOutput");
    }
    return 0;
}
