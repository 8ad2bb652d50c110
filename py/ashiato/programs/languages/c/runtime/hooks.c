/* Linked into every program. hooking.py adds the calls of the functions named ashiato_..., and
 * host/running.mjs calls the three that are exported.
 */

#include "log.h"

#include "arrays.h"
#include "sanitizer.h"

#define EXPORT(name) __attribute__((export_name(#name)))

enum { MOST_CALLS = 20000, MOST_LINES = 1 << 17, SWEEPS = 64, TICKS_PER_PULSE = 1 << 22 };
enum { SPARE_STACK_BYTES = 1 << 16, MOST_LOGGED_BYTES = 1 << 28 };
enum { IS_ARGUMENT = 1, IS_UNSET = 2, IS_ARRAY = 4 };

struct Call {
    int function, line, scope;
    uint32_t hash_of_arguments;
    /* Of its variables. What lies below belongs to the library. */
    uintptr_t lowest_address;
    struct Array *first_array;
};

static struct Call calls[MOST_CALLS + 1], *call = calls;
static uint32_t ticks, most_ticks, steps, steps_at_last_loop;

/* A statement that keeps writing one value to ever higher addresses is filling a table. Once it
 * has filled more cells than the board has, the rest of its loop becomes a single step.
 */
struct Sweep {
    uintptr_t address;
    uint64_t value;
    uint32_t length, first_tick;
};

static struct Sweep sweeps[SWEEPS];
static uint32_t longest_sweep, folded_since, last_tick_of[MOST_LINES];

static int depth_of_calls(void) {
    return call - calls;
}

/* Work is counted, and not time, so that every device reaches the same verdict. */
void ashiato_tick(void) {
    if (++ticks > most_ticks) {
        stop("TooManyLines");
    }
    if (ticks % TICKS_PER_PULSE == 0) {
        send_log();
    }
}

static void log_step(void) {
    log_writes();
    if (steps++ < MOST_RECORDED_LINES && logged_bytes < MOST_LOGGED_BYTES) {
        record(STEP, call->line, call->scope);
    } else {
        record(FULL, 0, 0);
        end_recording();
    }
}

void ashiato_line(int line, int scope) {
    ashiato_tick();
    bool is_new = line != call->line;
    current_line = call->line = line;
    call->scope = scope;
    if (is_recording && is_new) {
        if (last_tick_of[line] < folded_since) {
            folded_since = 0;
        }
        last_tick_of[line] = ticks;
        if (!folded_since) {
            log_step();
        }
    }
}

/* A loop that is all on one line still takes a step for each turn. */
void ashiato_loop(void) {
    ashiato_tick();
    if (is_recording && !folded_since && steps == steps_at_last_loop) {
        log_step();
    }
    steps_at_last_loop = steps;
}

static const char *cause_of_depth(void) {
    /* The innermost calls may not have their arguments yet, or be those of a helper. */
    for (struct Call *inner = call - 1; inner > calls && inner > call - 8; inner--) {
        for (struct Call *outer = inner - 1; outer > calls; outer--) {
            bool is_same = outer->function == inner->function &&
                           outer->hash_of_arguments == inner->hash_of_arguments;
            if (is_same && inner->hash_of_arguments) {
                current_line = outer->line;
                return "EndlessRecursion";
            }
        }
    }
    return call - calls > 100 ? "TooDeep" : "NoMemory";
}

void ashiato_enter(int function) {
    uintptr_t lowest = (uintptr_t)__builtin_frame_address(0);
    if (call == calls + MOST_CALLS || lowest < SPARE_STACK_BYTES) {
        stop("%s", cause_of_depth());
    }
    log_writes();
    record(ENTER, function, 0);
    folded_since = 0;
    *++call = (struct Call){function, .lowest_address = lowest, .first_array = first_array};
}

/* The variables of main stay on show to the end. */
void ashiato_leave(int is_main) {
    first_array = call->first_array;
    call--;
    folded_since = 0;
    if (is_main && call == calls) {
        end_recording();
    }
    log_writes();
    record(LEAVE, 0, 0);
    if (call > calls) {
        current_line = call->line;
        if (is_recording) {
            log_step();
        }
    }
}

void ashiato_declare(int variable, unsigned char *address, size_t size, int flags) {
    if (flags & IS_UNSET) {
        memset(address, PATTERN, size);
    }
    if (flags & IS_ARRAY) {
        add_array((uintptr_t)address, size, VARIABLE);
    }
    for (size_t i = 0; flags & IS_ARGUMENT && i < size && i < 64; i++) {
        call->hash_of_arguments = (call->hash_of_arguments ^ address[i]) * 16777619 + 1;
    }
    if (is_recording) {
        record(DECLARE, variable, (uintptr_t)address);
        if (call > calls) {
            call->lowest_address = (uintptr_t)__builtin_frame_address(0);
            note_write((uintptr_t)address, size);
        }
    }
}

/* An array of variable length has gone. */
void ashiato_restore_stack(uintptr_t pointer) {
    while (first_array < call->first_array && first_array->start < pointer) {
        first_array++;
    }
}

/* Its destructor is about to empty it, which is no part of the search. */
void ashiato_forget(uintptr_t address) {
    log_writes();
    record(FORGET, address, 0);
}

void ashiato_copied(uintptr_t address, size_t size) {
    if (is_recording && address >= call->lowest_address) {
        note_write(address, size);
    }
}

void ashiato_wrote(void *address, size_t size) {
    if (holds_pattern(address, size)) {
        take_pattern_as_real(size);
    }
    ashiato_copied((uintptr_t)address, size);
}

void ashiato_filled(void *address, size_t size) {
    for (size_t each = 1; size && each <= 16 && holds_pattern(address, 1); each *= 2) {
        take_pattern_as_real(each);
    }
    ashiato_copied((uintptr_t)address, size);
}

void ashiato_wrote_item(void *address, size_t size, int statement) {
    ashiato_wrote(address, size);
    if (!is_recording) {
        return;
    }
    struct Sweep *sweep = &sweeps[statement % SWEEPS];
    uint64_t value = 0;
    memcpy(&value, address, size < sizeof value ? size : sizeof value);
    if ((uintptr_t)address <= sweep->address || value != sweep->value) {
        *sweep = (struct Sweep){.value = value, .first_tick = ticks};
    }
    sweep->address = (uintptr_t)address;
    if (++sweep->length > longest_sweep) {
        folded_since = sweep->first_tick;
    }
}

/* The libraries have no hooks, so these look again at what a call was handed. */

void ashiato_copied_items(uintptr_t address, size_t count, size_t size) {
    ashiato_copied(address, count * size);
}

void ashiato_copied_range(uintptr_t start, uintptr_t end) {
    ashiato_copied(start, end - start);
}

/* To a number or a C string. */
void ashiato_handed_pointer(uintptr_t pointer) {
    struct Array *array = array_at(pointer);
    if (array && *(unsigned char *)(array->start + array->size) != PATTERN) {
        stop("Overrun: written past the end of an array of %zu bytes", array->size);
    }
    if (is_recording && pointer >= LOWEST_ADDRESS && pointer < end_of_memory() - CHUNK_BYTES) {
        size_t length = strnlen((char *)pointer, CHUNK_BYTES) + 1;
        ashiato_copied(pointer, length < sizeof(double) ? sizeof(double) : length);
    }
}

/* To a std::string, whose last bit says whether its characters are elsewhere. */
void ashiato_handed_string(const uint32_t string[3]) {
    ashiato_copied((uintptr_t)string, 3 * sizeof *string);
    if (string[2] >> 31 && !holds_pattern((void *)string, sizeof *string)) {
        ashiato_copied(string[0], string[1]);
    }
}

_Noreturn void __real_exit(int status);

_Noreturn void __wrap_exit(int status) {
    end_recording();
    __real_exit(status);
}

void ashiato_declare_globals(void);
extern char __global_base[], __data_end[];
extern const unsigned ashiato_real_sizes;

static bool is_zero(const char *bytes, size_t size) {
    const uint32_t *words = (const uint32_t *)bytes;
    uint32_t any = 0;
    for (size_t i = 0; i < (size + 3) / 4; i++) {
        any |= words[i];
    }
    return !any;
}

EXPORT(begin) void begin(bool is_recorded, uint32_t budget, uint32_t cells) {
    is_recording = is_recorded;
    most_ticks = budget;
    longest_sweep = cells;
    take_pattern_as_real(ashiato_real_sizes);
    if (is_recording) {
        setvbuf(stdout, NULL, _IONBF, 0);
        uintptr_t end = (uintptr_t)__data_end;
        for (uintptr_t at = (uintptr_t)__global_base; at < end; at += CHUNK_BYTES) {
            if (!is_zero((char *)at, next_chunk(at, end))) {
                log_with(WRITE, at, next_chunk(at, end), (void *)at);
            }
        }
    }
    ashiato_declare_globals();
}

EXPORT(exited) void exited(int status) {
    char failure[20] = "";
    if (status & 0xFF) {
        snprintf(failure, sizeof failure, "exit %d", status & 0xFF);
    }
    log_end(failure);
}

EXPORT(trapped) void trapped(bool is_out_of_stack) {
    log_end(is_out_of_stack ? cause_of_depth() : "Invalid memory access");
}
