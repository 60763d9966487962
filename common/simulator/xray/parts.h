// What the parts of the X-ray share.
#pragma once
#include <stdio.h>

#include "../sim.h"
#include "xray.h"

enum { SECTOR_BYTES = 32, BANKS = 32, BANK_BYTES = 4 };

typedef enum { LOAD, STORE, ATOMIC, COMPARE_AND_SWAP } Op;

static inline bool is_atomic(Op op) { return op >= ATOMIC; }

static inline const char *op_name(Op op) {
  return (const char *[]){"load", "store", "atomic", "atomicCAS"}[op];
}
static inline const char *space_name(bool shared) { return shared ? "shared" : "global"; }
static inline int this_thread(void) { return (int)(sim_thread - sim_threads); }

static inline bool is_in(const void *address, const void *start, size_t bytes) {
  return (uintptr_t)address - (uintptr_t)start < bytes;
}

// Where a thread was when it called a hook. Passed by address, since a copy stalls every access.
typedef struct {
  const char *code;    // the return address
  const char *caller;  // and that function's own
  const char *stack;
} Origin;

// places.c

typedef struct {
  const char *path, *file;  // in full, and the last part
  int line;
} Place;

// The first of these return addresses, innermost first, that lies in the program's own source.
Place place_of(const char *const calls[], int count);
void look_up_together(const char *const calls[], int count);  // makes later calls of place_of quick
bool same_place(Place a, Place b);
const char *source_line(Place place);  // valid until the next call

// requests.c

// One warp's access. A transaction is a sector of global memory or a wavefront of shared memory.
typedef struct {
  unsigned lanes;
  int width;
  uint64_t
      address[WARP];  // of each of `lanes`: its region's number << REGION_SHIFT, plus an offset
  int transactions, ideal;
} Request;

enum { REGION_SHIFT = 44 };

typedef struct {
  double requests, transactions, ideal;
  double asked_bytes;  // by all lanes
  double used_bytes;   // the same, counting what lanes of one request have in common once
  Request worst;
} Counts;

void count_request(Counts *counts, Request *request, bool shared, Op op);
void add_counts(Counts *sum, const Counts *more);

// sites.c

typedef struct Kernel {
  const char *name;
  long launches;
  double touched_bytes;  // distinct bytes read plus distinct bytes written, in each launch
  struct Kernel *next;
} Kernel;

// One instruction that touches memory.
typedef struct {
  const char *calls[2];
  Kernel *kernel;
  Op op;
  int width;
  bool shared;
  Counts counts;
} Site;

enum { SITE_BITS = 16 };
extern Site sites[1 << SITE_BITS];  // from 1 on
extern int site_count;
extern Kernel *this_kernel;

Kernel *kernel_named(const char *name);
int find_site(const Origin *origin, Op op, int width, bool shared);
Place place_of_site(int site);
void clear_counts(void);

// access.c

// What the X-ray keeps about a region.
typedef struct Buffer {
  const char *start, *name;
  size_t bytes;
  bool shared;
  uint64_t number;
  struct Cell *cells;  // one for each `grain` bytes
  size_t cell_count, grain;
  char *writers;  // see xray_watch_writers()
} Buffer;

void observe_access(const Origin *origin, const void *address, size_t width, Op op);
void forget_recent_regions(void);
const char *buffer_name(const Buffer *buffer);  // valid until the next call

// copies.c

typedef struct {
  double sectors;
  bool to_host;
} Copies;

extern Copies copies;
void note_kernel_store(Buffer *buffer, size_t offset, size_t width);

// shadow.c

void shadow_begin_launch(void);
void shadow_begin_block(void);
void shadow_access(Buffer *buffer, size_t offset, int site);
void free_shadow(Buffer *buffer);

// lockstep.c. Site 0 marks the start of a basic block.

void trace(const void *code, const void *stack, int site, uint64_t address);
void clear_traces(void);
extern long block_requests;  // so far, in this block

// bugs.c

typedef enum { OUT_OF_BOUNDS, NOT_DEVICE_MEMORY, UNWRITTEN, RACE, FAULT, FAILED_CALL } BugKind;

typedef struct {
  uint3 block, thread;
} Who;

typedef struct {
  long count;
  BugKind kind;
  int site, other_site;
  Who who, other;
  char detail[400];
  bool shown;
} Bug;

Bug *note_bug(BugKind kind, int site, int other_site);  // NULL if it is only a repeat
void print_new_bugs(void);
int bugs_shown(void);
const char *first_bug(void);
void clear_bugs(void);

// bug_text.c

enum { HEADLINE_BYTES = 512 };

void write_headline(const Bug *bug, char text[HEADLINE_BYTES]);
void print_bug(const Bug *bug);

// lines.c

// The sites that one kernel has on one source line, with the same space and op, added up.
typedef struct {
  const Kernel *kernel;
  Place place;
  bool shared;
  Op op;
  Counts counts;
} Line;

Line *collect_lines(int *count);  // the most wasteful first; the caller frees them

// advice.c, report.c and files.c

void print_advice(const Line *line);
void print_report(const Line *lines, int count, double needed_bytes);
void write_files(const char *folder, const Line *lines, int count);
