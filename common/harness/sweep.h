// --sweep runs a rung once with each shape of block, as though each were a rung of its own.
#pragma once
#include "run.h"

void spread_over_shapes(Ladder *ladder);

// Around a launch. The second fails a rung that was to be swept and never called block_shape().
void offer_shape(const NamedRung *rung);
void require_shape_taken(void);
