// A team of one owns everything, and has nobody to wait for.
#include "team.h"

Team team = {.ranks = 1, .ranks_on_device = 1};

void join_team(void) {}
Part my_part(const Input *input) { return (Part){input->model, whole_grid(&input->model)}; }
void meet(void) {}
void add_up(float *values, size_t count) { (void)values, (void)count; }
