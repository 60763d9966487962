// From the materials of cells to the media of their edges, where E lies. Few cells differ, so each
// gets only the number of a row in a table. The host holds two planes of cells at a time.
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "../../common/harness/fail.h"
#include "model.h"

// What a curl is multiplied by, for the component along this axis. It is rounded down, because a
// gain that is one bit too large can make the longest time step unstable.
float gain_in(const Model *model, int axis, double permittivity) {
  const double *d = model->spacing;
  double area = d[(axis + 1) % 3] * d[(axis + 2) % 3];
  double gain = LIGHT_SPEED * model->dt * d[axis] / area / permittivity;
  return (float)gain > gain ? nextafterf(gain, 0) : (float)gain;
}

// The materials of the eight cells around a node, as [z][y][x]. The node's own cell is [1][1][1].
typedef struct {
  unsigned short at[2][2][2];
} Corner;

// An edge takes the mean of its four cells, or is metal if any of them is.
static Medium medium_of(const Model *model, const Corner *corner) {
  Medium medium = {0};
  for (int axis = X; axis <= Z; axis++) {
    double permittivity = 0, conductivity = 0;
    bool metal = false;
    for (int cell = 0; cell < 8; cell++) {
      if (!(cell >> axis & 1)) continue;  // the edge runs ahead of the node
      int material = corner->at[cell >> Z & 1][cell >> Y & 1][cell >> X & 1];
      metal |= material == PEC;
      permittivity += model->materials[material].permittivity / 4;
      conductivity += model->materials[material].conductivity / 4;
    }
    if (metal) continue;
    double loss = conductivity * VACUUM_IMPEDANCE * LIGHT_SPEED * model->dt / 2;
    medium.keep[axis] = 2 * permittivity / (permittivity + loss) - 1;
    medium.gain[axis] = gain_in(model, axis, permittivity + loss);
  }
  return medium;
}

// Behind the near walls, all is metal. `planes` are the one below the node and its own.
static inline Corner corner_of(const Model *model, unsigned short *const planes[2], int x, int y) {
  Corner corner;
  size_t nx = model->cells[X], i = y * nx + x;
  for (int z = 0; z < 2; z++) {
    corner.at[z][0][0] = x > 0 && y > 0 ? planes[z][i - nx - 1] : PEC;
    corner.at[z][0][1] = y > 0 ? planes[z][i - nx] : PEC;
    corner.at[z][1][0] = x > 0 ? planes[z][i - 1] : PEC;
    corner.at[z][1][1] = planes[z][i];
  }
  return corner;
}

typedef struct {
  Medium *rows;  // with one to spare
  int count;
  void *tree;  // of the rows so far, for tsearch()
} Table;

static int compare_media(const void *a, const void *b) { return memcmp(a, b, 6 * sizeof(float)); }

// Finds a medium's row, or adds one. Returns MAX_MEDIA if the table is full.
static int row_of(Table *table, Medium medium) {
  table->rows[table->count] = medium;
  Medium **found = tsearch(&table->rows[table->count], &table->tree, compare_media);
  if (!found) fail("the host has no memory left");
  int row = (int)(*found - table->rows);
  if (row == table->count && row < MAX_MEDIA) table->count++;
  return row;
}

// A row of nodes depends on its own row of cells and the one before, in both planes.
static bool repeats_last_row(const Model *model, unsigned short *const planes[2], int y) {
  const size_t nx = model->cells[X], bytes = 2 * nx * sizeof **planes;
  return y >= 2 && memcmp(&planes[0][(y - 2) * nx], &planes[0][(y - 1) * nx], bytes) == 0 &&
         memcmp(&planes[1][(y - 2) * nx], &planes[1][(y - 1) * nx], bytes) == 0;
}

static bool number_plane(const Model *model, unsigned short *const planes[2], int z, size_t pitch,
                         Table *table, unsigned short *numbers) {
  for (int y = 0; y < (int)model->cells[Y]; y++) {
    if (repeats_last_row(model, planes, y)) {
      memcpy(&numbers[y * pitch], &numbers[(y - 1) * pitch], pitch * sizeof *numbers);
      continue;
    }
    Corner last;
    for (int x = 0, row = METAL; x < (int)model->cells[X]; x++) {
      Corner corner = corner_of(model, planes, x, y);
      if (x == 0 || memcmp(&corner, &last, sizeof last) != 0) {
        last = corner;
        row = row_of(table, medium_of(model, &last));
        if (row == MAX_MEDIA) return false;
      }
      numbers[y * pitch + x] = row;
    }
  }
  for (int site = 0; site < model->site_count; site++) {
    const int *at = model->sites[site].at;
    if (at[Z] != z || at[Y] < 0 || at[Y] >= (int)model->cells[Y]) continue;
    unsigned short *number = &numbers[at[Y] * pitch + at[X]];
    table->rows[site + 1] = table->rows[*number];
    *number = site + 1;
  }
  return true;
}

static void keep_node(void *row) { (void)row; }

bool upload_media(const Model *model, const Scene *p) {
  const Grid g = p->grid;
  Table table = {allocate_zeroed(MAX_MEDIA + 1, sizeof(Medium)), 1 + model->site_count};
  unsigned short *numbers = allocate_zeroed(3 * g.plane, sizeof *numbers);
  unsigned short *const materials[] = {numbers + g.plane, numbers + 2 * g.plane};
  for (size_t i = 0; i < g.plane; i++) materials[1][i] = PEC;

  bool fits = true;
  for (int z = 0; fits && z < g.nz; z++) {
    unsigned short *const planes[] = {materials[(z + 1) % 2], materials[z % 2]};
    paint(model, layer_of(model, Z, z), planes[1]);
    fits = number_plane(model, planes, z, g.pitch, &table, numbers);
    CUDA_CHECK(cudaMemcpy((void *)&p->media[z * g.plane], numbers, g.plane * sizeof *numbers,
                          cudaMemcpyHostToDevice));
  }
  CUDA_CHECK(
      cudaMemcpy((void *)p->table, table.rows, MAX_MEDIA * sizeof(Medium), cudaMemcpyHostToDevice));
  tdestroy(table.tree, keep_node);
  free(table.rows);
  free(numbers);
  return fits;
}
