// A scene as its file describes it, and how that becomes the arrays of scene.h.
#pragma once
#include "../scene.h"

#define LIGHT_SPEED 299792458.0         // m/s
#define VACUUM_IMPEDANCE 376.730313668  // ohms

enum { DEFAULT_ABSORBER = 10 };

typedef struct {
  const char *name;
  double permittivity, conductivity;  // relative to vacuum's, and in S/m
} Material;

enum { FREE_SPACE, PEC, BUILT_IN_MATERIALS };

typedef enum { BOX, SPHERE, CYLINDER } Form;

typedef struct {
  Form form;
  int from[3], to[3];  // nodes: a box's corners, a cylinder's ends, or a sphere's centre twice
  double radius;       // m
  int material;
  int line;  // of the file, for messages
} Shape;

typedef struct {
  int at[3];
} Site;

typedef struct Model {
  size_t cells[3];
  double spacing[3];  // m
  double dt;          // s
  int steps;
  int absorber[2][3];  // in cells: at the start of each axis, and at its end
  Material *materials;
  Shape *shapes;
  Site *sites;
  int material_count, shape_count, site_count;

  // If this is one slab of a larger model: that model, and where in it this one starts.
  const struct Model *whole;
  int origin[3];
} Model;

// The cells from `from` up to, but not including, `to`.
typedef struct {
  int from[3], to[3];
} Region;

// shapes.c
size_t cells_in(Region region);
Region whole_grid(const Model *model);
Region layer_of(const Model *model, int axis, int position);               // one cell thick
void paint(const Model *model, Region region, unsigned short *materials);  // x runs fastest
bool covers_a_cell(const Model *model, const Shape *shape);

// arrays.c
double longest_stable_step(const Model *model);
void describe_arrays(const Model *model, Grid g, Job *job, Scene *p);  // those that every run needs
bool fill_arrays(const Model *model, const Scene *p);  // false if there are too many media

// media.c
float gain_in(const Model *model, int axis, double permittivity);
bool upload_media(const Model *model, const Scene *p);

// absorbers.c
Absorber lay_out_absorber(const Model *model, int axis, size_t offset);
void upload_decay(const Model *model, int axis, const Absorber *absorber);
