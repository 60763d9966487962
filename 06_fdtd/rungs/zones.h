// Absorbers need many registers, and most cells lie in none. So the grid is cut into eight zones,
// by the absorbers that a cell can feel within one pass. A zone's number has a bit for each axis.
//
//    3 |   2   | 3
//   ---+-------+---      a plane half way up; near the floor and the ceiling, add 4
//    1 |   0   | 1
//   ---+-------+---
//    3 |   2   | 3
#pragma once
#include "../scene.h"
#include "pairs.h"

enum { ZONES = 8 };

static __host__ __device__ constexpr bool feels(int zone, int axis) { return zone >> axis & 1; }

// Each zone gets the tallest tile whose time levels still fit in the registers.
static __host__ __device__ constexpr int threads_y_in(int zone) {
  int absorbers = feels(zone, X) + feels(zone, Y) + feels(zone, Z);
  return absorbers == 0 ? 32 : absorbers == 1 ? 24 : 16;
}
static constexpr int tile_y_in(int zone) { return threads_y_in(zone) - 2 * HALO; }

// Along one axis, a zone is the two stretches at the ends, or the one between them.
typedef struct {
  int from[2], to[2];
  int tile, tiles_in_first;
} Stretches;

typedef struct {
  Stretches along[3];
  dim3 tiles;
} Zone;

// The ends are rounded up to whole tiles, since part of a tile costs as much as all of it. Every
// stretch starts at an even position.
static Stretches stretches_of(const Absorber &a, int extent, int tile, bool ends) {
  int near = a.low > 0 ? ceil_div(a.low + HALO, tile) * tile : 0;
  int far = a.high < extent ? ceil_div(extent - a.high + HALO, tile) * tile : 0;
  int low = min(near, extent), high = max(far ? extent - far + extent % 2 : extent, low);
  return ends ? Stretches{{0, high}, {low, extent}} : Stretches{{low, high}, {high, high}};
}

static unsigned cut_into_tiles(Stretches *s, int tile) {
  s->tile = tile;
  s->tiles_in_first = ceil_div(s->to[0] - s->from[0], tile);
  return s->tiles_in_first + ceil_div(s->to[1] - s->from[1], tile);
}

static Zone plan_zone(const Scene *p, int zone) {
  const Grid g = p->grid;
  Stretches x = stretches_of(p->absorbers[X], g.nx, TILE_X, feels(zone, X));
  Stretches y = stretches_of(p->absorbers[Y], g.ny, tile_y_in(1 << Y), feels(zone, Y));
  Stretches z = stretches_of(p->absorbers[Z], g.nz, 2, feels(zone, Z));

  // Long marches waste less on their run-up, and short ones leave fewer SMs idle at the end. The
  // sum of the two is least at a length that goes as the square root of an SM's work. The
  // 125 was found by timing, and half or twice the length costs only a few percent.
  double cells_per_sm = (double)g.volume / device_attribute(cudaDevAttrMultiProcessorCount);
  int length = max((int)sqrt(cells_per_sm / 125), 2 * HALO);
  int depth = max(max(z.to[0] - z.from[0], z.to[1] - z.from[1]), 1);
  dim3 tiles(cut_into_tiles(&x, TILE_X), cut_into_tiles(&y, tile_y_in(zone)),
             cut_into_tiles(&z, ceil_div(depth, ceil_div(depth, length))));
  return {{x, y, z}, tiles};
}

static inline __device__ int2 bounds_of(const Stretches &s, int tile) {
  bool first = tile < s.tiles_in_first;
  int from = first ? s.from[0] + tile * s.tile : s.from[1] + (tile - s.tiles_in_first) * s.tile;
  return {from, min(from + s.tile, first ? s.to[0] : s.to[1])};
}

static inline __device__ Box this_box(const Zone &zone) {
  int3 tile = this_tile(zone.tiles);
  int2 x = bounds_of(zone.along[X], tile.x), y = bounds_of(zone.along[Y], tile.y);
  int2 z = bounds_of(zone.along[Z], tile.z);
  return {{x.x, y.x, z.x}, {x.y, y.y, z.y}};
}
