// Chooses a rung, and puts the scene on the device.
#include "solver.h"

// Below this, the fast rung's tiles are mostly halo and absorber, and the plain one wins.
enum { FAST_FROM_CELLS = 1500000, FAST_FROM_EXTENT = 24, MAX_BURST = 256 };

static const NamedRung *find_rung(const char *name) {
  static const Problem scene = {.name = "scene"};
  int count;
  const NamedRung *rungs = list_rungs((const Problem *[]){&scene, NULL}, &count);
  for (int i = 0; i < count; i++) {
    if (rung_is_called(&rungs[i], name)) return &rungs[i];
  }
  refuse("RUNG is '%s', but no rung with 'scene' in its file's name is called that", name);
}

// Returns the bytes that the arrays need.
static double plan(Solver *s, const Input *input, const NamedRung *rung, bool in_place) {
  // The fast rung is at its best with an even number of passes, of four steps each.
  size_t unit = in_place ? 1 : 8;
  Model model = input->model;
  model.steps = (int)fmin(MAX_BURST, (double)(ceil_div(model.steps, FRAMES * unit) * unit));
  *s = (Solver){.rung = rung, .burst = model.steps};
  describe_arrays(&model, &s->job, &s->scene);
  if (!in_place) {
    add_buffer(&s->job, SCRATCH, "spare", &s->scene.spare, s->scene.state_floats * sizeof(float));
  }
  return (double)device_bytes(&s->job);
}

static void require_room(int line, const char *what, double needed, double available) {
  if (needed <= available) return;
  refuse_at(line, "%s too large for memory: %.3g GiB are needed, and %.3g GiB are free", what,
            needed * 0x1p-30, available * 0x1p-30);
}

void plan_solver(Solver *s, const Input *input, const Device *device, const char *rung_name) {
  const Model *model = &input->model;
  const double nx = (double)model->cells[X], ny = (double)model->cells[Y],
               nz = (double)model->cells[Z];
  const double room = (double)free_device_bytes(), host_room = (double)free_host_bytes();
  const Text grid = text("a grid of %.0f x %.0f x %.0f cells is", nx, ny, nz);
  require_room(input->domain_line, grid.chars,
               nx * ny * nz * (sizeof(Sample) + sizeof *s->scene.media), room);
  if (row_pitch((int)nx) * ny > INT32_MAX) {
    refuse_at(input->domain_line, "%s too large: a plane along x and y may have at most 2^31",
              grid.chars);
  }

  const NamedRung *plain = find_rung("scene"), *fast = find_rung("scene_steps");
  bool large = nx * ny * nz >= FAST_FROM_CELLS && fmin(nx, fmin(ny, nz)) >= FAST_FROM_EXTENT;
  // The fast rung needs two states. Leave a little for the driver, which loads kernels late.
  bool use_fast = !device->simulated && large && plan(s, input, fast, false) <= 0.98 * room;
  const NamedRung *rung = *rung_name ? find_rung(rung_name) : use_fast ? fast : plain;
  double bytes = plan(s, input, rung, rung == plain);
  require_room(input->domain_line, grid.chars, bytes, room);
  double samples = (model->steps + 1.0) * input->receiver_count * sizeof(Sample);
  require_room(input->window_line, "the traces are", samples,
               host_room - (device->simulated ? bytes : 0));
}

void load_solver(Solver *s, const Input *input) {
  FOR_EACH_BUFFER(buffer, &s->job) {
    CUDA_CHECK(cudaMalloc(buffer->field, buffer->bytes));
    CUDA_CHECK(cudaMemset(*(void **)buffer->field, 0, buffer->bytes));
  }
  if (!fill_arrays(&input->model, &s->scene)) {
    refuse_at(0, "materials meet in more than %d different ways; use fewer",
              MAX_MEDIA - 1 - input->model.site_count);
  }
}
