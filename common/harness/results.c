#include "results.h"

#include <stdio.h>

#include "../csv.h"
#include "cases.h"
#include "draft.h"
#include "table.h"

static const char header[] =
    "lesson,problem,size,options,rung,role,math,status,median_ms,spread_pct,gb_per_s,gflop_per_s,"
    "gcell_per_s,copy_gb_per_s,error,backend,device,"
    "peak_gflop_per_s,cache_resident,modelled_global_pct,modelled_shared_pct,unit,kind,idea,note";

static void put_number(FILE *file, double value, bool known) {
  fputc(',', file);
  if (known && isfinite(value)) fprintf(file, "%.6g", value);
}

static void put_positive(FILE *file, double value) { put_number(file, value, value > 0); }

static void put_row(FILE *file, const Run *run, const Ladder *ladder, const Row *row) {
  const Problem *problem = ladder->problem;
  const Rung *rung = &row->rung->rung;
  fputs(run->lesson, file);
  put_text(file, problem->name);
  put_text(file, size_text(problem, ladder->shape).chars);
  put_text(file, option_text(problem, ladder->shape).chars);
  put_text(file, row->rung->name.chars);
  put_text(file, rung->kind == VENDOR ? "vendor" : "rung");
  put_text(file, math_name(rung->math));
  put_text(file, status_name(row->status));
  put_positive(file, row->timing.median_ms);
  put_number(file, row->timing.spread_pct, row->timing.median_ms > 0);
  put_positive(file, giga_rate(row, ladder->bytes));
  put_positive(file, giga_rate(row, ladder->flops));
  put_positive(file, giga_rate(row, ladder->cell_steps));
  put_positive(file, run->device.copy_gb_per_s);
  put_number(file, row->error, row->status != FAILED);
  put_text(file, run->device.simulated ? "cpu" : "gpu");
  put_text(file, run->device.name.chars);
  put_positive(file, run->device.peak_gflop_per_s);
  put_text(file, ladder->cache_resident ? "yes" : "no");
  put_positive(file, 100 * row->efficiency.global);
  put_positive(file, 100 * row->efficiency.shared);
  put_text(file, (const char *[]){"gb_per_s", "gflop_per_s", "gcell_per_s"}[problem->unit]);
  put_text(file, kind_name(rung->kind));
  put_text(file, rung->idea);
  put_text(file, explanation(ladder, row).chars);
  fputc('\n', file);
}

void write_results(const Run *run, const char *path) {
  Draft draft;
  open_draft(&draft, path);
  fprintf(draft.file, "%s\n", header);
  for (const Ladder *ladder = run->ladders; ladder < run->ladders + run->ladder_count; ladder++) {
    for (int i = 0; i < ladder->row_count; i++) put_row(draft.file, run, ladder, &ladder->rows[i]);
  }
  finish_draft(&draft);
}
