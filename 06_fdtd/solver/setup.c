// Chooses a rung, and puts the scene on the device.
#include "solver.h"

// Below this, the fast rung's tiles are mostly halo and absorber, and the plain one wins.
enum { FAST_FROM_CELLS = 1300000, FAST_FROM_EXTENT = 24, MAX_BURST = 256 };

static const NamedRung *find_rung(const char *name) {
  static const Problem scene = {.name = "scene"};
  int count;
  const NamedRung *rungs = list_rungs((const Problem *[]){&scene, NULL}, &count);
  Text names = {""};
  for (int i = 0; i < count; i++) {
    if (rung_is_called(&rungs[i], name)) return &rungs[i];
    names = text("%s %s", names.chars, rungs[i].name.chars);
  }
  refuse("RUNG is '%.40s', but must be one of:%s", name, names.chars);
}

// Returns the bytes that the arrays need.
static double plan(Solver *s, const NamedRung *rung, bool in_place) {
  // The fast rung is at its best with an even number of passes, of four steps each.
  size_t unit = in_place ? 1 : 8;
  Model model = s->part.model;
  model.steps = (int)fmin(MAX_BURST, (double)(ceil_div(model.steps, FRAMES * unit) * unit));
  *s = (Solver){.rung = rung, .burst = model.steps, .part = s->part};
  Grid g = make_grid(model.cells);
  // The plain kernels need no padding, and in a row of one cell it would be most of the memory.
  if (in_place && g.nx == 1) g.pitch = 1, g.plane = g.ny, g.volume = g.plane * g.nz;
  describe_arrays(&model, g, &s->job, &s->scene);
  if (!in_place) {
    add_buffer(&s->job, SCRATCH, "spare", &s->scene.spare, s->scene.state_floats * sizeof(float));
  }
  return (double)device_bytes(&s->job);
}

static double choose_and_plan(Solver *s, const char *name, bool simulated, double room) {
  if (team.rung && *name)
    refuse("RUNG and NP do not go together: ranks use the plain rung's kernels");
  if (team.rung) return plan(s, find_rung(team.rung), true);
  const NamedRung *plain = find_rung("scene"), *fast = find_rung("scene_steps");
  if (*name) return plan(s, find_rung(name), find_rung(name) == plain);

  const size_t *cells = s->part.model.cells;
  bool large = cells[X] * cells[Y] * cells[Z] >= FAST_FROM_CELLS;
  for (int a = X; a <= Z; a++) large &= cells[a] >= FAST_FROM_EXTENT;
  // The fast rung needs two states. Leave a little for the driver, which loads kernels late.
  bool use_fast = !simulated && large && plan(s, fast, false) <= 0.98 * room;
  return plan(s, use_fast ? fast : plain, !use_fast);
}

static void require_room(int line, const char *what, double needed, double available) {
  if (needed <= available) return;
  refuse_at(line, "%s too large for memory: %.3g GiB are needed, and %.3g GiB are free", what,
            needed * 0x1p-30, available * 0x1p-30);
}

void plan_solver(Solver *s, const Input *input, const Device *device, const char *rung_name) {
  s->part = my_part(input);
  const size_t *cells = s->part.model.cells;
  const Text grid = text("a %s of %zu x %zu x %zu cells is", team.ranks > 1 ? "slab" : "grid",
                         cells[X], cells[Y], cells[Z]);
  // Each rank has a simulator to itself, and all of those live in the host's memory.
  double room = (double)free_device_bytes() / (device->simulated ? 1 : team.ranks_on_device);
  double host_room = (double)free_host_bytes();
  if (device->simulated) room = fmin(room, host_room / team.ranks_on_device);

  // A rough count comes first, since the exact one could overflow.
  double bytes =
      (double)cells[X] * (double)cells[Y] * (double)cells[Z] * (sizeof(Sample) + sizeof(short));
  if (bytes <= room) bytes = choose_and_plan(s, rung_name, device->simulated, room);
  require_room(input->domain_line, grid.chars, bytes, room);
  if (device->simulated) host_room -= bytes * team.ranks_on_device;
  double samples = (input->model.steps + 1.0) * input->receiver_count * sizeof(Sample);
  require_room(input->window_line, "the traces are", samples, host_room);
}

void load_solver(Solver *s, const Input *input) {
  FOR_EACH_BUFFER(buffer, &s->job) {
    CUDA_CHECK(cudaMalloc(buffer->field, buffer->bytes));
    CUDA_CHECK(cudaMemset(*(void **)buffer->field, 0, buffer->bytes));
  }
  if (!fill_arrays(&s->part.model, &s->scene)) {
    refuse_at(0, "materials meet in more than %d different ways; use fewer",
              MAX_MEDIA - 1 - input->model.site_count);
  }
}
